import { expect, test } from "vitest";
import type { VictimRow } from "../../api/schema.generated";
import { factsOf } from "./victims";

const burned: VictimRow = {
  character: 1,
  name: "Mira",
  yards: 5,
  dive: "too slow",
  cover: "",
  blast: "17",
  fragment_roll: "",
  fragments: [],
  harm: "17 injury",
  hurt: true,
  notes: [],
  workings: [],
};

test("a cone's victim is not said to be blasted", () => {
  expect(factsOf(burned)).toBe("5 yd · too slow");
});

test("a grenade's blast and its fragments are told apart", () => {
  const row = {
    ...burned,
    blast: "2",
    fragment_roll: "8 against 11: 2 hits",
    fragments: ["6", "9"],
  };
  expect(factsOf(row)).toBe(
    "5 yd · too slow · blast: 2 · fragments roll 8 against 11: 2 hits (6, 9)",
  );
});
