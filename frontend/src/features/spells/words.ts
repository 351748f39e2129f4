import { msg, t } from "@lingui/core/macro";
import type { CastingPreview, Spell } from "../../api/schema.generated";
import { andList, commaList } from "../../ui/format";
import { duration } from "../clock/durations";

export const RESISTANCES = {
  ht: msg`HT`,
  will: msg`Will`,
  iq: msg`IQ`,
  dx: msg`DX`,
  st: msg`ST`,
} as const;

export function columnsText({ kind, cost, time }: Pick<Spell, "kind" | "cost" | "time">): string {
  return [kind, cost && t`cost ${cost}`, time].filter(Boolean).join(" · ");
}

export function priceText(preview: CastingPreview, pool?: string | null): string {
  const { payment, seconds, energy, energies, first_energy, factor, radius } = preview;
  const parts = [
    payment.pool && t`${{ energy: payment.pool }} from ${{ pool: pool ?? "" }}`,
    payment.fp && t`${{ fp: payment.fp }} FP`,
    payment.hp && t`${{ hp: payment.hp }} HP`,
  ];
  const price = andList(parts);
  const cost = price ? t`Costs ${price}` : t`Costs nothing`;
  return commaList([
    preview.may_cost_more ? t`Cost unknown` : cost,
    energies.length > 1 && t`at ${energy} energy`,
    factor > 1 && !radius && t`×${factor} for size`,
    seconds > 1 && t`takes ${{ time: duration(seconds) }}`,
    first_energy < energy && t`rolled with the first ${first_energy}`,
  ]);
}
