import { expect, test } from "vitest";
import { missingBefore, withFrame, withOlderCards } from "./snapshot";

const card = (id, title = "") => ({ id, title });
const opening = { seq: 9, state: { seq: 9, requests: [] }, cards: [card(5), card(8)], before: 5 };
const change = (...cards) => ({ patch: [{ op: "replace", path: "/seq", value: 10 }], cards });

test("a patch changes the state, and a card replaces its earlier self", () => {
  const snapshot = withFrame(withFrame(null, opening), change(card(5, "undone"), card(10)));
  expect(snapshot.state).toEqual({ seq: 10, requests: [] });
  expect(snapshot.cards).toEqual([card(10), card(8), card(5, "undone")]);
});

test("a heartbeat redraws nothing", () => {
  const snapshot = withFrame(null, opening);
  expect(withFrame(snapshot, { seq: 9, events: [], patch: [] })).toBe(snapshot);
});

test("a card from before the loaded pages waits for its page", () => {
  const snapshot = withFrame(withFrame(null, opening), change(card(2)));
  expect(snapshot.cards).toHaveLength(2);
  const paged = withOlderCards(snapshot, { cards: [card(1), card(2)], before: null });
  expect(paged.cards.map(({ id }) => id)).toEqual([8, 5, 2, 1]);
});

test("a reveal replaces the cards, and the pages that were open are read again", () => {
  const paged = withOlderCards(withFrame(null, opening), { cards: [card(2)], before: 2 });
  const snapshot = withFrame(paged, { ...change(card(8, "revealed")), before: 6 });
  expect(snapshot.cards).toEqual([card(8, "revealed")]);
  expect(missingBefore(snapshot)).toBe(6);
  expect(missingBefore(withOlderCards(snapshot, { cards: [card(2)], before: 2 }))).toBeNull();
});

test("after a reconnection nothing stale is kept", () => {
  const snapshot = withFrame(withFrame(null, opening), { ...opening, cards: [card(70)] });
  expect(snapshot.cards).toEqual([card(70)]);
});

test("a player learns that the GM said no, even over a reconnection", () => {
  const asking = (role) =>
    withFrame(null, { state: { seq: 9, requests: [{ id: 8, what: "Aim" }], you: { role } } });
  const no = { id: 8, refused: true };
  expect(withFrame(asking("player"), change(no)).refused).toBe("Aim");
  expect(withFrame(asking("player"), { ...opening, cards: [no] }).refused).toBe("Aim");
  expect(withFrame(asking("player"), change(card(8))).refused).toBeUndefined();
  expect(withFrame(asking("gm"), change(no)).refused).toBeUndefined();
});
