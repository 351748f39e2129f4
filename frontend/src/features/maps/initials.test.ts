import { expect, test } from "vitest";
import { initials } from "./initials";

test.each([
  ["Goblin 12", "G12"],
  ["Toll Troll", "TT"],
  ["Cave Bats (swarm of 30)", "CB"],
  ["Ghoul (Elder) 2", "G2"],
  ["Ghoul (2)", "G2"],
  ["(Nameless)", "Na"],
])("%s is %s on its token", (name, letters) => expect(initials(name)).toBe(letters));
