import { expect, test } from "vitest";
import type { CharacterView, StateView } from "../../api/schema.generated";
import { stillAimedAt } from "./targeting";

const [healer, friend, orc, fallen] = [
  { id: 1, kind: "pc" },
  { id: 2, kind: "pc" },
  { id: 3, kind: "mook" },
  { id: 4, kind: "mook", down: true },
] as CharacterView[];
const state = {
  characters: { 1: healer, 2: friend, 3: orc, 4: fallen },
  encounter: { turn: 7 },
} as unknown as StateView;

const pickedOn = (turn: number) => [2, 3, 4].map((id) => stillAimedAt(healer, { id, turn }, state));

test("anyone can be picked for this turn", () => {
  expect(pickedOn(7)).toEqual([friend, orc, fallen]);
});

test("only a standing foe stays picked for the next", () => {
  expect(pickedOn(3)).toEqual([undefined, orc, undefined]);
});
