import { expect, test } from "vitest";
import type { AttackOption, Option } from "../../api/schema.generated";
import { mostShots } from "./shots";

const owned = [{ field: "shots", most: 10 }] as Option[];
const offered = (...rates: number[]) =>
  rates.map((rate_of_fire) => ({ rate_of_fire })) as AttackOption[];

test("a gun that is put away offers no burst", () => {
  expect(mostShots(owned, offered(0, 1), 1)).toBe(1);
  expect(mostShots(owned, offered(0, 3), 1)).toBe(3);
});

test("a burst that is chosen stays in sight", () => {
  expect(mostShots(owned, offered(1), 6)).toBe(6);
});
