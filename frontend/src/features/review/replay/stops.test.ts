import { expect, test } from "vitest";
import { isRewound, stepsFrom } from "./stops";

const stops = [
  [10, 1],
  [14, 1],
  [20, 2],
  [25, 2],
  [30, 3],
].map(([seq = 0, turn = 0]) => ({
  seq,
  turn,
  card: seq,
  title: "",
  marks: [],
  undone: false,
  rewound: seq === 20,
}));
const whole = { earlier: null, later: null };

test("a step goes to the next exchange, and a turn's step to that turn's last", () => {
  expect(stepsFrom(14, stops, whole)).toEqual({
    index: 1,
    back: 10,
    forward: 20,
    turnBack: 10,
    turnForward: 25,
  });
});

test("a position inside an exchange steps to the stops on either side", () => {
  expect(stepsFrom(22, stops, whole)).toMatchObject({ index: 2, back: 20, forward: 25 });
});

test("the ends lead nowhere, unless the timeline has more parts", () => {
  expect(stepsFrom(10, stops, whole).back).toBeUndefined();
  expect(stepsFrom(30, stops, whole).forward).toBeUndefined();
  expect(stepsFrom(10, stops, { earlier: 8, later: 40 }).back).toBe(8);
  expect(stepsFrom(30, stops, { earlier: 8, later: 40 }).turnForward).toBe(40);
});

test("a position is rewound from its exchange's first event until the next stop's", () => {
  const long = stops.map((stop) => ({ ...stop, card: stop.seq - 2 }));
  expect([17, 18, 20, 22, 23].map((at) => isRewound(at, long))).toEqual([
    false,
    true,
    true,
    true,
    false,
  ]);
});
