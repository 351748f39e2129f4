import { msg, t } from "@lingui/core/macro";
import type { CastingPreview, Spell, SpellUse } from "../../api/schema.generated";
import { andList, commaList } from "../../ui/format";
import { duration } from "../clock/durations";
import { effectDetails } from "../effects/words";

export const RESISTANCES = {
  ht: msg`HT`,
  will: msg`Will`,
  iq: msg`IQ`,
  dx: msg`DX`,
  st: msg`ST`,
} as const;

export function columnsText({ kind, cost, time }: Spell): string {
  return [kind, cost && t`cost ${cost}`, time].filter(Boolean).join(" · ");
}

export function doingText({ heals, restores, damage, effect, resisted_by, reach }: SpellUse) {
  const lasting = effect && effectDetails({ effect, seconds_left: effect.seconds ?? null });
  return [
    heals &&
      (restores === "fp"
        ? t`restores ${{ points: heals }} FP`
        : t`restores ${{ points: heals }} HP`),
    damage,
    effect && (lasting || effect.name),
    resisted_by && t`resisted by ${{ attribute: t(RESISTANCES[resisted_by]) }}`,
    reach === "missile" && t`held, then thrown`,
    reach === "jet" && t`a jet, which strikes from the next turn`,
    reach === "touch" && t`held, then by touch`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function priceText(preview: CastingPreview, pool?: string | null): string {
  const { payment, seconds, energy, first_energy } = preview;
  const parts = [
    payment.pool && t`${{ energy: payment.pool }} from ${{ pool: pool ?? "" }}`,
    payment.fp && t`${{ fp: payment.fp }} FP`,
    payment.hp && t`${{ hp: payment.hp }} HP`,
  ];
  const price = andList(parts);
  return commaList([
    price ? t`Costs ${price}` : t`Costs nothing`,
    seconds > 1 && t`takes ${{ time: duration(seconds) }}`,
    first_energy < energy && t`rolled with the first ${first_energy}`,
  ]);
}
