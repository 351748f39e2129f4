import { expect, test } from "vitest";
import { bars } from "./Length";

test("the rare long fights share the last bar, and nothing is lost", () => {
  expect(bars([0, 0.5, 0.499, 0.0005, 0, 0.0005])).toEqual([
    { label: "1", chance: 0.5 },
    { label: "2", chance: 0.499 },
    { label: "3+", chance: 0.001 },
  ]);
});

test("draws at the turn limit keep a bar of their own", () => {
  expect(bars([0, 0, 0, 1]).at(-1)).toEqual({ label: "3", chance: 1 });
});
