import { expect, test } from "vitest";
import { Refused } from "./client";
import { labelOf } from "./fieldLabels";
import { controlAtFault, valueAt } from "./fields";

test.each([
  ["stats.weapons[1].skill", "Weapons 2, skill"],
  ["stats.hp", "HP"],
  ["effect.resist.armor_divisor", "Armor divisor"],
  ["skills[0]", "Skills 1"],
])("%s is called %s", (path, label) => expect(labelOf(path)).toBe(label));

test("a refusal is told without its path", () => {
  const refusal = (detail: string, reason?: string) =>
    new Refused({ title: "", status: 400, code: "", field: "stats.st", detail, reason }).message;
  expect(refusal("stats.st: It is needed.", "It is needed.")).toBe("ST: It is needed.");
  expect(refusal("He is too weak.")).toBe("He is too weak.");
});

test("what was sent is found by its path", () => {
  const body = { stats: { weapons: [{ skill: 9 }] } };
  expect(valueAt(body, "stats.weapons[0].skill")).toBe(9);
  expect(valueAt(body, "stats.traits[3].name")).toBeUndefined();
});

const FORM = Object.entries({
  name: "Orc",
  hp: "12",
  weapon1: "",
  skill1: "12",
  damage1: "",
  weapon2: "Axe",
  skill2: "999",
  damage2: "2d frog",
}).map(([name, value]) => ({ name, value }));

test.each([
  ["stats.weapons[0].skill", 999, [], "skill2"],
  ["stats.weapons[0].name", "Axe", [], "weapon2"],
  ["stats.hp", 12, [], "hp"],
  ["hp", 2, [], "hp"],
  ["stats.weapons", [], ["frog", "2d frog"], "damage2"],
  ["character", 7, ["Mira"], undefined],
])("%s, sent as %s, belongs to its control", (path, sent, quoted, name) => {
  expect(controlAtFault(FORM, { path, sent, quoted })?.name).toBe(name);
});
