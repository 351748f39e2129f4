import { expect, test } from "vitest";
import { splitNumber } from "./names";

test.each([
  ["Goblin skirmisher 12", ["Goblin skirmisher", " 12"]],
  ["Guard 2 3", ["Guard 2", " 3"]],
  ["R2D2", ["R2D2", ""]],
  ["47", ["47", ""]],
])("the number of %s", (name, parts) => expect(splitNumber(name)).toEqual(parts));
