import type { CharacterView } from "../../api/schema.generated";
import { signed, spaced } from "../../ui/words";
import { effectText } from "../effects/words";

export const POSTURES = [
  "standing",
  "crouching",
  "kneeling",
  "sitting",
  "crawling",
  "lying",
] as const satisfies CharacterView["posture"][];

const HOLDS = {
  grapple: "grappled",
  net: "netted",
  lasso: "lassoed",
  bolas: "in bolas",
  binding: "bound",
};

const PREPARATIONS = {
  aim: (amount: number) => `aiming ${amount} s`,
  concentrate: (amount: number) => `concentrating ${amount} s`,
  evaluate: (amount: number) => `Evaluate +${amount}`,
  feint: (amount: number) => `Feint ${signed(-amount)}`,
};

/** Whatever is wrong with someone, worst first. */
export function ailments(character: CharacterView, fighting: boolean): string[] {
  const { conditions, numbers, posture } = character;
  const bleeding = character.bleeding && !fighting ? ["bleeding"] : [];
  const coma = numbers?.comatose ? ["needs treatment"] : [];
  if (character.down) return [...conditions.map(spaced), ...coma, ...bleeding];
  return [
    ...conditions.map(spaced),
    ...bleeding,
    ...character.holds.map((hold) => (hold.pinned ? "pinned" : HOLDS[hold.kind])),
    ...character.crippled.map((place) => `${place.toLowerCase()} crippled`),
    ...(numbers?.weaknesses ?? []),
    ...(numbers?.shock ? [`shock −${numbers.shock}`] : []),
    ...(posture === "standing" ? [] : [posture]),
    ...character.disarmed,
    ...(!numbers && character.hurt ? ["wounded"] : []),
  ];
}

const CONCEALMENTS = { hidden: "hidden", fog: "under the fog", unplaced: "unseen until placed" };

/** Whatever else bears on his next roll. */
export function circumstances({
  effects,
  within,
  numbers,
  conditions,
  concealment,
  owes_turn,
  casting,
  holding,
}: CharacterView): string[] {
  if (conditions.includes("dead")) return [];
  return [
    ...(concealment ? [CONCEALMENTS[concealment]] : []),
    ...(owes_turn ? ["next turn spent"] : []),
    ...(casting ? [`casting ${casting}`] : []),
    ...(holding ? [`holding ${holding}`] : []),
    ...within.map((name) => `in the ${name}`),
    ...effects.map(effectText),
    ...(numbers?.spells_on ? [`spells on −${numbers.spells_on}`] : []),
    ...(numbers?.edge ? [PREPARATIONS[numbers.edge.kind](numbers.edge.amount)] : []),
    ...(numbers?.trigger ? [`until ${numbers.trigger}`] : []),
  ];
}
