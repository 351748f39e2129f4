import { expect, test } from "vitest";
import { traitsIn } from "./traits";

test("a comma among a trait's details does not end it", () => {
  expect(traitsIn("DR 5 (Limited, Fire); Unliving, , Vulnerability (Cold,")).toEqual([
    "DR 5 (Limited, Fire)",
    "Unliving",
    "Vulnerability (Cold,",
  ]);
});
