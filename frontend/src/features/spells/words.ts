import type { CastingPreview, Spell, SpellUse } from "../../api/schema.generated";
import { duration } from "../clock/durations";
import { effectDetails } from "../effects/words";

export const RESISTANCES = { ht: "HT", will: "Will", iq: "IQ", dx: "DX", st: "ST" } as const;

export const isBlocking = ({ kind }: Spell) => /blocking/i.test(kind ?? "");

export function columnsText({ kind, cost, time }: Spell): string {
  return [kind, cost && `cost ${cost}`, time].filter(Boolean).join(" · ");
}

export function doingText({ heals, restores, damage, effect, resisted_by, reach }: SpellUse) {
  const lasting = effect && effectDetails({ effect, seconds_left: effect.seconds ?? null });
  return [
    heals && `restores ${heals} ${(restores ?? "hp").toUpperCase()}`,
    damage,
    effect && (lasting || effect.name),
    resisted_by && `resisted by ${RESISTANCES[resisted_by]}`,
    reach === "missile" && "held, then thrown",
    reach === "touch" && "held, then by touch",
  ]
    .filter(Boolean)
    .join(" · ");
}

export function priceText(preview: CastingPreview, pool?: string | null): string {
  const { payment, seconds, energy, first_energy } = preview;
  const parts = [
    payment.pool && `${payment.pool} from ${pool}`,
    payment.fp && `${payment.fp} FP`,
    payment.hp && `${payment.hp} HP`,
  ];
  const price = parts.filter(Boolean).join(" and ") || "nothing";
  const grows = first_energy < energy ? `, rolled with the first ${first_energy}` : "";
  return `Costs ${price}${seconds > 1 ? `, takes ${duration(seconds)}` : ""}${grows}`;
}
