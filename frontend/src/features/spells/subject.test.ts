import { expect, test } from "vitest";
import type { CharacterView, Spell } from "../../api/schema.generated";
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

const subjectOf = (spell: Partial<Spell>, target: CharacterView) =>
  likelySubject({ name: "Charm", level: 12, ...spell }, mage, target, company).name;

test.each<[Partial<Spell>, string]>([
  [{ use: { heals: 2 } }, "Knight"],
  [{ name: "Lesser Healing" }, "Knight"],
  [{ use: { effect: { name: "Ward", defense: 1 } } }, "Mage"],
  [{ resisted_by: "None" }, "Mage"],
  [{ resisted_by: "HT" }, "Orc"],
  [{ use: { damage: "1d cr" } }, "Orc"],
  [{ use: { effect: { name: "Slow", move: -2 } } }, "Orc"],
])("with a foe picked, %j is for %s", (spell, subject) => {
  expect(subjectOf(spell, orc)).toBe(subject);
});

test("a friend who was picked is healed before one who is worse off", () => {
  expect(subjectOf({ use: { heals: 2 } }, scout)).toBe("Scout");
});
