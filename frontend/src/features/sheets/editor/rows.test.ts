import { expect, test } from "vitest";
import { rebased } from "./rows";

const rows = (levels: Record<string, number>) =>
  Object.entries(levels).map(([name, level]) => ({ name, level }));
const opened = rows({ Axe: 12, Bow: 11, Climbing: 10, Dancing: 9 });

test("alone, an edit is what is saved", () => {
  const edited = rows({ Axe: 13, Bow: 11, Knife: 8 });
  expect(rebased(opened, edited, opened)).toEqual(edited);
});

test("two people's edits both hold", () => {
  const mine = rows({ Axe: 13, Bow: 11, Climbing: 10, Knife: 8 });
  const theirs = rows({ Axe: 15, Bow: 14, Dancing: 9, Riding: 7 });
  expect(rebased(opened, mine, theirs)).toEqual(rows({ Axe: 13, Bow: 14, Knife: 8, Riding: 7 }));
});
