import { expect, test } from "vitest";
import { newRanges, rangeTo, typeRange } from "./ranges";

const archer = (distances = {}) => ({ id: 1, controls: { distances } });

test("a typed range lasts until another is stated", () => {
  typeRange(7, archer(), 2, 20);
  expect(rangeTo(7, archer(), 2)).toBe(20);
  expect(rangeTo(8, archer(), 2)).toBeUndefined();
  expect(newRanges(7, archer(), [2, 3])).toEqual({ 2: 20 });
  expect(rangeTo(7, archer({ 2: 5 }), 2)).toBe(5);
  expect(newRanges(7, archer({ 2: 5 }), [2, 3])).toEqual({});
});
