import { expect, test } from "vitest";
import type { CharacterView, SpellbookEntry } from "../../api/schema.generated";
import { likelySubject } from "./subject";

const someone = (name: string, kind: string, hp: number, conditions: string[] = []) =>
  ({ name, kind, owner: null, conditions, numbers: { hp, max_hp: 10 } }) as CharacterView;

const [mage, knight, scout] = [
  someone("Mage", "pc", 10),
  someone("Knight", "pc", 3),
  someone("Scout", "pc", 8),
];
const orc = someone("Orc", "npc", 1);
const company = [mage, orc, scout, knight, someone("Squire", "pc", -50, ["dead"])];

const subjectOf = (spell: Partial<SpellbookEntry>, target: CharacterView) =>
  likelySubject(spell as SpellbookEntry, mage, target, company).name;

test.each<[Partial<SpellbookEntry>, string]>([
  [{ restores: "hp" }, "Knight"],
  [{}, "Mage"],
  [{ is_hostile: true, is_blocking: true }, "Mage"],
  [{ is_hostile: true }, "Orc"],
])("with a foe picked, %j is for %s", (spell, subject) => {
  expect(subjectOf(spell, orc)).toBe(subject);
});

test("a friend who was picked is healed before one who is worse off", () => {
  expect(subjectOf({ restores: "hp" }, scout)).toBe("Scout");
});
