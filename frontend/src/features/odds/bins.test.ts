import { expect, test } from "vitest";
import { binned } from "./bins";

test("each injury above 0 has a bin, and a rare tail shares one", () => {
  expect(binned([{ 0: 0.5, 1: 0.25, 3: 0.249, 90: 0.001 }, { 2: 1 }])).toEqual([
    { label: "1", chances: [0.25, 0] },
    { label: "2", chances: [0, 1] },
    { label: "3", chances: [0.249, 0] },
    { label: "4+", chances: [0.001, 0] },
  ]);
});

test("great injuries go in ranges, and none at all in no bin", () => {
  const bins = binned([{ 11: 0.25, 20: 0.25, 320: 0.5 }]);
  expect([bins.length, bins[1]]).toEqual([32, { label: "11–20", chances: [0.5] }]);
  expect(binned([{ 0: 1 }])).toEqual([]);
});
