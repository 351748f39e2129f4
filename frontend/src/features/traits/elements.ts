import { msg } from "@lingui/core/macro";
import type { DefineTrait, KeyChoice, TraitVocabulary } from "../../api/schema.generated";

export type Element = DefineTrait["elements"][number];

/** What a GM can add to a trait, each with an example, and an element to start from. */
export const STARTS = [
  {
    title: msg`A bonus or a penalty`,
    example: msg`+2 to Fright Checks; DR 5 against fire`,
    element: { kind: "bonus", at: "attack", value: 1 },
  },
  {
    title: msg`A multiplier`,
    example: msg`Double injury from silver; half Move`,
    element: { kind: "scale", at: "wounding", times: 2 },
  },
  {
    title: msg`An immunity or an ability`,
    example: msg`Immune to poison; cannot be stunned`,
    element: { kind: "flag", flag: "immune" },
  },
  {
    title: msg`Healing over time`,
    example: msg`1 HP a second, but not from acid`,
    element: { kind: "periodic", heal: 1, every: 1 },
  },
  {
    title: msg`Something that happens`,
    example: msg`When he is hit, he rolls Will or is dazed`,
    element: { kind: "grant", on: "wounded", roll: "will", gives: "daze" },
  },
  {
    title: msg`Something that repeats`,
    example: msg`1d of injury every minute`,
    element: { kind: "periodic", every: 60, harm: "1d" },
  },
  {
    title: msg`A floor or a cap`,
    example: msg`Move is 3 at most`,
    element: { kind: "limit", at: "move", most: 3 },
  },
  {
    title: msg`A reminder for you`,
    example: msg`For what the rules here cannot play`,
    element: { kind: "reminder", on: "turn" },
  },
] as const;

export const heals = (element: Element) => element.kind === "periodic" && Boolean(element.heal);

/** Where an element of this kind may take hold. */
export function choicesFor({ kind }: Element, { hooks, flags, moments }: TraitVocabulary) {
  return [...hooks, ...flags, ...moments].filter(({ kinds }) => kinds.includes(kind));
}

export function choiceOf(element: Element, vocabulary: TraitVocabulary): KeyChoice | undefined {
  const id =
    "at" in element ? element.at : "on" in element ? element.on : "flag" in element && element.flag;
  return choicesFor(element, vocabulary).find((each) => each.id === id);
}

/** The families of facts that are known where it takes hold. */
export function familiesOf(element: Element, vocabulary: TraitVocabulary) {
  const ofTime = heals(element) ? vocabulary.healed : ["self", "has"];
  const { families: known = ofTime, never = [] } = choiceOf(element, vocabulary) ?? {};
  return vocabulary.families
    .filter(({ id }) => known.includes(id))
    .map((family) => ({ ...family, facts: family.facts.filter(({ id }) => !never.includes(id)) }));
}

/** Once it takes hold elsewhere, it drops what means nothing there. */
export function fitted(element: Element, vocabulary: TraitVocabulary): Element {
  const known = familiesOf(element, vocabulary).flatMap(({ facts }) => facts.map(({ id }) => id));
  const kept = (facts: string[] = []) => facts.filter((each) => known.includes(each));
  const { all, any, none } = element.when ?? {};
  return {
    ...element,
    ...(element.kind === "bonus" && !element.at.endsWith("dr") && { places: [] }),
    when: { all: kept(all), any: kept(any), none: kept(none) },
    switched: element.switched || choiceOf(element, vocabulary)?.switched,
  };
}
