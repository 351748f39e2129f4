import { expect, test } from "vitest";
import { itemsOf, modifiersText, readModifiers } from "./traitWords";

test("a comma in parentheses does not end a trait", () => {
  expect(itemsOf("Luck, DR 5 (Limited, Fire);; Fit", ",;")).toEqual([
    "Luck",
    "DR 5 (Limited, Fire)",
    "Fit",
  ]);
});

test("modifiers are read as they are written", () => {
  const text = "Limited (Cold; Fire (hot)); Hardened 2; Wounding x2";
  expect(readModifiers(text)).toEqual([
    { name: "Limited", level: null, notes: "Cold; Fire (hot)" },
    { name: "Hardened", level: 2, notes: "" },
    { name: "Wounding x2", level: null, notes: "" },
  ]);
  expect(modifiersText(readModifiers(text))).toBe(text);
});
