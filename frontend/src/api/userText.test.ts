import { expect, test } from "vitest";
import { fromServer, toServer } from "./userText";

const NAMES = [
  "Orc",
  "Orc\u202e",
  "\u2066Orc\u2069",
  String.raw`Orc\u202e`,
  String.raw`C:\x41\maps`,
];
const sent = { beasts: Object.fromEntries(NAMES.map((name) => [name, [name, 12, null]])) };

test("no text from the server can turn its neighbors round, and namesakes stay apart", () => {
  const { beasts } = fromServer(sent);
  expect(Object.keys(beasts)).toHaveLength(NAMES.length);
  expect(JSON.stringify(beasts)).not.toMatch(/[\u202a-\u202e\u2066-\u2069]/);
});

test("a name goes back to the server exactly as it came", () => {
  expect(toServer(fromServer(sent))).toEqual(sent);
});
