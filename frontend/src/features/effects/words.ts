import type { EffectView } from "../../api/schema.generated";
import { signed } from "../../ui/words";
import { duration } from "../clock/durations";

export const EFFECT_NUMBERS = {
  attack: "Attack",
  defense: "Defense",
  dr: "DR",
  move: "Move",
  damage: "Damage",
  sight: "Sight",
  dx: "DX",
  iq: "IQ",
} as const;

export function effectDetails({ effect, seconds_left }: Omit<EffectView, "id" | "name">): string {
  const numbers = Object.entries(EFFECT_NUMBERS).map(([key, label]) => {
    const value = effect?.[key as keyof typeof EFFECT_NUMBERS];
    return value && `${signed(value)} ${label}`;
  });
  return [
    ...numbers,
    effect?.harm,
    ...(effect?.symptoms ?? []),
    seconds_left && duration(seconds_left),
  ]
    .filter(Boolean)
    .join(", ");
}

export function effectText(effect: EffectView): string {
  return effectDetails(effect) ? `${effect.name} (${effectDetails(effect)})` : effect.name;
}
