import { expect, test } from "vitest";
import type { CharacterView, SpellbookEntry } from "../../api/schema.generated";
import { likelySubjects } from "./subject";

const someone = (id: number, name: string, kind: string, hp: number, conditions: string[] = []) =>
  ({ id, name, kind, owner: null, conditions, numbers: { hp, max_hp: 10 } }) as CharacterView;

const [mage, knight, scout] = [
  someone(1, "Mage", "pc", 10),
  someone(2, "Knight", "pc", 3),
  someone(3, "Scout", "pc", 8),
];
const [rat, orc] = [someone(4, "Rat", "npc", 1), someone(5, "Orc", "npc", 1)];
const company = [rat, orc, scout, mage, knight, someone(6, "Squire", "pc", -50, ["dead"])];

const subjectsOf = (spell: Partial<SpellbookEntry>, target: CharacterView) =>
  likelySubjects(spell as SpellbookEntry, mage, target, company).map(({ name }) => name);

test.each<[Partial<SpellbookEntry>, string[]]>([
  [{ restores: "hp" }, ["Knight", "Scout"]],
  [{}, ["Mage", "Scout", "Knight"]],
  [{ is_hostile: true, is_blocking: true }, ["Mage", "Scout", "Knight"]],
  [{ is_hostile: true }, ["Orc", "Rat"]],
])("with a foe picked, %j is for %j", (spell, subjects) => {
  expect(subjectsOf(spell, orc)).toEqual(subjects);
});

test("a friend who was picked is healed before one who is worse off", () => {
  expect(subjectsOf({ restores: "hp" }, scout)).toEqual(["Scout", "Knight"]);
});
