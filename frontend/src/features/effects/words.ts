import { msg, t } from "@lingui/core/macro";
import type { EffectView } from "../../api/schema.generated";
import { commaList, signed } from "../../ui/format";
import { translated } from "../../ui/labels";
import { duration } from "../clock/durations";

export const EFFECT_NUMBERS = {
  attack: msg`Attack`,
  defense: msg`Defense`,
  dr: msg`DR`,
  move: msg`Move`,
  damage: msg`Damage`,
  sight: msg`Sight`,
  dx: msg`DX`,
  iq: msg`IQ`,
} as const;

const SYMPTOMS = { coughing: msg`coughing`, blindness: msg`blindness` };

export function effectDetails({ effect, seconds_left }: Omit<EffectView, "id" | "name">): string {
  const numbers = Object.entries(translated(EFFECT_NUMBERS)).map(([key, label]) => {
    const value = effect?.[key as keyof typeof EFFECT_NUMBERS];
    return value && `${signed(value)} ${label}`;
  });
  return commaList([
    ...numbers,
    effect?.harm,
    ...(effect?.symptoms ?? []).map((symptom) => t(SYMPTOMS[symptom])),
    seconds_left && duration(seconds_left),
  ]);
}

export function effectText(effect: EffectView): string {
  return effectDetails(effect) ? `${effect.name} (${effectDetails(effect)})` : effect.name;
}
