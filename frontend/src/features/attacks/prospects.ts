import { t } from "@lingui/core/macro";
import type { Prospects, RollOdds } from "../../api/schema.generated";
import { commaList, decimal, percent } from "../../ui/format";

/** The server's curve has a point wherever the odds change. */
export const oddsAt = (curve: RollOdds[], total: number) =>
  curve.findLast(({ score }) => score <= total) ?? curve[0];

export const grazeText = (odds?: RollOdds | null) =>
  odds?.graze ? t`${{ chance: percent(odds.graze, 0) }} more to be only grazed` : undefined;

/** What an attack would come to, for one who may know its target's numbers. */
export function prospectsText({ defense, endings, mean_injury, caveat }: Prospects): string {
  const solid = endings && percent(endings.solid + endings.critical, 0);
  return commaList([
    solid && (defense ? t`Past ${defense}: ${solid} solid` : t`No defense: ${solid} solid`),
    endings?.graze && t`${{ chance: percent(endings.graze, 0) }} graze`,
    mean_injury !== null && t`mean\u00a0injury\u00a0${{ injury: decimal(mean_injury) }}`,
    caveat,
  ]);
}
