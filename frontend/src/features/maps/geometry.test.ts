import { expect, test } from "vitest";
import { bearing, carried, centerOf, disc, type Hex, hexAt, outline, step } from "./geometry";

test("a point near a hex's center is in that hex", () => {
  for (const hex of disc([1, 1], 3)) {
    const [x, y] = centerOf(hex);
    expect(hexAt([x + 45, y - 10])).toEqual(hex);
    expect(hexAt([x - 20, y + 45])).toEqual(hex);
  }
});

test("directions agree with the server's", () => {
  const around = [0, 1, 2, 3, 4, 5].map((direction) => step([3, 2], direction).join());
  expect(around).toEqual(["3,1", "4,2", "4,3", "3,3", "2,3", "2,2"]);
});

test("a bearing is the direction of the step that leads there", () => {
  for (const direction of [0, 1, 2, 3, 4, 5]) {
    expect(bearing([7, 7], step([7, 7], direction, 5))).toBe(direction);
  }
});

test("an outline leaves out shared sides, and keeps holes", () => {
  const corners = (hexes: Hex[]) =>
    outline(hexes)
      .split("Z")
      .slice(0, -1)
      .map((loop) => loop.split("L").length);
  expect(corners(disc([5, 5], 1))).toEqual([18]);
  expect(corners(disc([5, 5], 1).slice(1)).sort()).toEqual([18, 6]);
});

test("a token dragged by its tail keeps its shape, from any column to any other", () => {
  for (const tail of disc([6, 6], 1)) {
    for (const to of disc([9, 9], 1)) {
      expect(carried(step(tail, 1, 3), tail, to)).toEqual(step(to, 1, 3));
    }
  }
});
