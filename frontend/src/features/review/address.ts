import { useSearchParams } from "wouter";
import type { Journal } from "../../api/schema.generated";

/** A game session, an encounter, or with neither the whole campaign. */
export interface Scope {
  session?: number;
  encounter?: number;
}

type Params = Record<string, string | number | boolean | undefined>;

function written(params: object): URLSearchParams {
  const given = Object.entries(params).filter(
    ([, value]) => (value ?? "") !== "" && value !== false,
  );
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
}

export function address(path: string, params: Params | Scope = {}): string {
  return [path, written(params).toString()].filter(Boolean).join("?");
}

/** All that a review shows is in its URL, so that every view is a link. */
export function useAddress() {
  const [params, setParams] = useSearchParams();
  const text = (name: string) => params.get(name) ?? undefined;
  const number = (name: string) =>
    /^\d+$/.test(text(name) ?? "") ? Number(text(name)) : undefined;
  return {
    params,
    text,
    number,
    flag: (name: string) => text(name) === "true",
    scope: { session: number("session"), encounter: number("encounter") } as Scope,
    set: (changes: Params) =>
      setParams((old) => written({ ...Object.fromEntries(old), ...changes }), { replace: true }),
  };
}

/** The fight that a card is part of, or failing that its game session. */
export function scopeAround(journal: Journal | undefined, card: number): Scope {
  const fight = journal?.encounters.find(
    ({ first, last }) => first <= card && card <= (last ?? card),
  );
  const session = journal?.sessions.find(
    ({ id, closed }) => id <= card && card <= (closed ?? card),
  );
  return fight ? { encounter: fight.id } : { session: session?.id };
}
