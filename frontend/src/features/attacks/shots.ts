import type { AttackOption, Option } from "../../api/schema.generated";

/** What the weapons on offer can fire. A burst that is already `chosen` can always be lowered. */
export function mostShots(options: Option[], offered: AttackOption[], chosen: number): number {
  const most = options.find(({ field }) => field === "shots")?.most ?? 0;
  return Math.min(most, Math.max(chosen, ...offered.map((each) => each.rate_of_fire)));
}
