import { immutableJSONPatch, type JSONPatchDocument } from "immutable-json-patch";
import type { Card, CardPage, Frame, StateView } from "../api/schema.generated";

/** What the server has told us. Events are never folded here. */
export interface Snapshot {
  state: StateView;
  /** Newest first. */
  cards: Card[];
  before: number | null;
  /** How far back the reader had paged, when a reveal replaced the cards. */
  reached?: number;
  /** The `seq` of the latest reveal. A page that was asked for before it is stale. */
  revealedAt?: number;
  /** What the GM has just said no to. Only the player who asked is told. */
  refused?: string;
}

function merged(cards: Card[], changed: Card[]): Card[] {
  const byId = new Map([...cards, ...changed].map((card) => [card.id, card]));
  return [...byId.values()].sort((a, b) => b.id - a.id);
}

export function withFrame(snapshot: Snapshot | null, frame: Frame): Snapshot | null {
  const next = redrawn(snapshot, frame);
  if (!snapshot || !next || next === snapshot) return next;
  // By the card, which also comes to a phone that was locked when the GM answered.
  const refused = snapshot.state.requests.findLast(({ id }) =>
    frame.cards?.some((card) => card.id === id && card.refused),
  );
  const isAsker = refused && snapshot.state.you.role !== "gm";
  return { ...next, refused: isAsker ? refused.what : snapshot.refused };
}

function redrawn(snapshot: Snapshot | null, frame: Frame): Snapshot | null {
  const cards = frame.cards ?? [];
  if (frame.state) {
    return { state: frame.state, cards: merged([], cards), before: frame.before ?? null };
  }
  if (!snapshot || !frame.patch?.length) return snapshot;
  const state = immutableJSONPatch<StateView>(snapshot.state, frame.patch as JSONPatchDocument);
  if (frame.before !== undefined) {
    const reached = Math.min(snapshot.before ?? 0, snapshot.reached ?? Infinity);
    return {
      state,
      cards: merged([], cards),
      before: frame.before,
      reached,
      revealedAt: frame.seq,
    };
  }
  // A change to a card on a page that is not loaded will come with that page.
  const loaded = cards.filter((card) => card.id >= (snapshot.before ?? 0));
  return { ...snapshot, state, cards: merged(snapshot.cards, loaded) };
}

/** Where the next page ends, while cards that were on the table are still to be read again. */
export const missingBefore = ({ before, reached = Infinity }: Snapshot) =>
  before !== null && before > reached ? before : null;

export function withOlderCards(snapshot: Snapshot, page: CardPage): Snapshot {
  return { ...snapshot, cards: merged(page.cards, snapshot.cards), before: page.before };
}
