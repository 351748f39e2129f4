import { expect, test } from "vitest";
import { brief, folded } from "./folding";

const notes = (length: number) => Array.from({ length }, (_, index) => `${index + 1}`);

test("a paragraph is cut short, and a sentence is not", () => {
  expect(brief("It stings.")).toBe("It stings.");
  expect(brief("It stings. ".repeat(50))).toMatch(/^.{200}…$/);
});

test("a card's many notes keep their beginning and their end", () => {
  expect(folded(notes(30))).toEqual(notes(30));
  expect(folded(notes(900)).join(" ")).toBe("1 2 3 4 5 6 7 8 […] 897 898 899 900");
});
