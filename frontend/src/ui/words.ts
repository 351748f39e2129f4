import type { CharacterView, EffectView, Score } from "../api/schema.generated";

export const POSTURES = [
  "standing",
  "crouching",
  "kneeling",
  "sitting",
  "crawling",
  "lying",
] as const satisfies CharacterView["posture"][];

export const ROLES = { player: "Player", spectator: "Spectator", gm: "GM" } as const;

export const signed = (value: number) => (value < 0 ? `−${-value}` : `+${value}`);

export const spaced = (name: string) => name.replaceAll("_", " ");

export function splitNumber(name: string): [stem: string, number: string] {
  const at = / \d{1,6}$/.exec(name)?.index ?? name.length;
  return [name.slice(0, at), name.slice(at)];
}

/** Only what is certain, or impossible, reads as 100% or 0%. */
export function percent(chance: number, decimals = 1): string {
  const least = 10 ** -decimals;
  if (chance > 0 && 100 * chance < least) return `<${least.toFixed(decimals)}%`;
  if (chance < 1 && 100 * chance > 100 - least) return `>${(100 - least).toFixed(decimals)}%`;
  return `${(100 * chance).toFixed(decimals)}%`;
}

export function breakdown(score: Score): string {
  if (!score.modifiers.length) return "";
  const terms = score.modifiers.map((each) => `${signed(each.value)} ${each.label}`);
  return [score.base, ...terms].join(", ");
}

export const TIME_UNITS = { minutes: 60, hours: 3600, days: 86_400 };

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

export function duration(seconds: number): string {
  const [unit, size] = Object.entries(TIME_UNITS).findLast(([, size]) => seconds >= 2 * size) ?? [
    "s",
    1,
  ];
  return `${Math.round(seconds / size)} ${unit}`;
}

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

const HOLDS = {
  grapple: "grappled",
  net: "netted",
  lasso: "lassoed",
  bolas: "in bolas",
  binding: "bound",
};
const EDGES = {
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
    ...(numbers?.edge ? [EDGES[numbers.edge.kind](numbers.edge.amount)] : []),
    ...(numbers?.trigger ? [`until ${numbers.trigger}`] : []),
  ];
}

/** A mook's name, whose number is never left alone on a line. */
export const unbroken = (name: string) => name.replace(/ (?=\d{1,6}$)/, "\u00a0");
