import { expect, test } from "vitest";
import { nameFor } from "./names";

test.each([
  [" vontade ", "Will"],
  ["Will", "Will"],
  ["The door", "The door"],
])("%j is sent as %s", (typed, name) => {
  expect(nameFor(typed, new Map([["Vontade", "Will"]]))).toBe(name);
});
