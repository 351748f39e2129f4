import { expect, test } from "vitest";
import { Refused } from "../../../api/client";
import { inPlainWords, kindsOf, valuesIn } from "./fighters";

test.each([
  ["2, 4 6", [2, 4, 6]],
  ["−2 -1, +3", [-2, -1, 3]],
  ["0-2, 8", [0, 1, 2, 8]],
  ["-1 to 1", [-1, 0, 1]],
  ["1.5, many", [1.5, NaN]],
])("the values in %s", (text, values) => expect(valuesIn(text)).toEqual(values));

test("a refusal names the fighter", () => {
  const sides = [{ name: "Orcs", fighters: [{ beast: "Orc raider" }] }];
  const field = "scenario.sides[0].fighters[0].tactics.gives_up_at";
  const reason = "It must be at most 99.";
  const detail = `${field}: ${reason}`;
  const refusal = new Refused({ title: "", status: 400, code: "invalid", field, detail, reason });
  expect(inPlainWords(refusal, sides)).toBe("Orc raider, gives up at: It must be at most 99.");
});

test("numbered fighters are counted as one kind", () => {
  const fighters = ["Orc 2", "Troll", "Orc 1", "Troll"].map((name) => ({ name }));
  expect(kindsOf(fighters)).toEqual([
    [0, "Orc"],
    [1, "Troll"],
    [3, "Troll"],
  ]);
});
