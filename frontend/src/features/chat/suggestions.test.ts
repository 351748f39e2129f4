import { expect, test } from "vitest";
import type { Completions } from "../../api/schema.generated";
import { suggestions } from "./suggestions";

const known: Completions = {
  character: 1,
  forms: [],
  completions: [
    { after: "/", text: "resource " },
    { after: "/", text: "hp ", mention: "character" },
    { after: "/", text: "whisper " },
    { after: "/w ", text: "gm " },
    { after: "[", text: "S:", mention: "character" },
    { after: "[S:", text: "Stealth]", mention: "character" },
  ],
  characters: ["Mira"],
  locations: ["Vitals", "Left Arm"],
};

test.each([
  ["/r", ["/resource "]],
  ["/r ", []],
  ["/w ", ["/w gm "]],
  ["/w gm hello", []],
  ["[", ["[S:"]],
  ["[! s: st", ["[!S:Stealth]"]],
  ["[S:Stealth]", []],
  ["/hp -3 @", ["/hp -3 @Mira"]],
  ["[3d cr @ar", ["[3d cr @Left Arm]"]],
  ["/w gm meet @", []],
])("%j goes on as %j", (text, lines) => {
  expect(suggestions(text, known).map(({ line }) => line)).toEqual(lines);
});
