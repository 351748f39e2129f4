import { expect, test } from "vitest";
import { pickedBy } from "./taps";

test("a first tap on last turn's foe keeps him", () => {
  expect(pickedBy(["orc"], "orc", false)).toBe("orc");
  expect(pickedBy(["rat", "orc"], "orc", false)).toBe("orc");
  expect(pickedBy(["rat", "orc"], "troll", false)).toBe("rat");
});

test("more taps go through the crowd, and never hide the attacks", () => {
  expect(pickedBy(["rat", "orc"], "rat", true)).toBe("orc");
  expect(pickedBy(["rat", "orc"], "orc", true)).toBe("rat");
  expect(pickedBy(["orc"], "orc", true)).toBe("orc");
});

test("with no attacks on offer, a second tap picks the hex", () => {
  expect(pickedBy(["orc"], undefined, true)).toBeUndefined();
});
