import type { MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import type { EffectView, OfferedCondition } from "../../api/schema.generated";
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

/** What a trait or an effect does. The server's sentences have no full stops. */
export const inALine = (does: string[] = []) => does.join(" · ");

export function effectText(effect: EffectView): string {
  const details = commaList([effectDetails(effect), effect.secret && t`secret`]);
  return details ? `${effect.name} (${details})` : effect.name;
}

const GROUPS: Record<OfferedCondition["group"], MessageDescriptor> = {
  hindering: msg`Hindering`,
  incapacitating: msg`Incapacitating`,
  harmful: msg`Harmful`,
  mortal: msg`Mortal`,
  helpful: msg`Helpful`,
};

export const grouped = (conditions: OfferedCondition[]) =>
  Object.entries(translated(GROUPS))
    .map(([id, title]) => ({ title, members: conditions.filter(({ group }) => group === id) }))
    .filter(({ members }) => members.length);
