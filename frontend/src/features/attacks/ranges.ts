import type { CharacterView } from "../../api/schema.generated";

type Actor = Pick<CharacterView, "id"> & {
  controls?: { distances: Record<string, number> } | null;
};

/** Yards that were typed without a map, and what the server had then. They outlast the turn. */
const typed = new Map<string, { yards: number; over?: number }>();

export function typeRange(fight: number, actor: Actor, foe: number, yards?: number) {
  const key = `${fight} ${actor.id} ${foe}`;
  if (yards === undefined) typed.delete(key);
  else typed.set(key, { yards, over: actor.controls?.distances[foe] });
}

/** What was typed holds until anyone states another distance. */
export function rangeTo(fight: number, actor: Actor, foe: number): number | undefined {
  const key = `${fight} ${actor.id} ${foe}`;
  const stated = actor.controls?.distances[foe];
  if (typed.get(key)?.over !== stated) typed.delete(key);
  return typed.get(key)?.yards ?? stated;
}

/** Those that the server has yet to be told. */
export function newRanges(fight: number, actor: Actor, foes: number[]): Record<string, number> {
  return Object.fromEntries(
    foes.flatMap((foe) => {
      const yards = rangeTo(fight, actor, foe);
      return yards === undefined || yards === actor.controls?.distances[foe] ? [] : [[foe, yards]];
    }),
  );
}
