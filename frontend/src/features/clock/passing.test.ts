import { expect, test } from "vitest";
import type { Events } from "../../api/schema.generated";
import { stoppedUntold } from "./passing";

const minutes = (...types: string[]) =>
  types.map((type) => ({ type, data: { seconds: 60 } })) as Events["events"];

test("time that stops early is pointed out, unless a fall or a prompt already tells of it", () => {
  expect(stoppedUntold(minutes("time_passed", "time_passed"), 120)).toBe(false);
  expect(stoppedUntold(minutes("time_passed"), 120)).toBe(true);
  expect(stoppedUntold(minutes("time_passed", "time_stopped"), 600)).toBe(false);
  expect(stoppedUntold(minutes("time_passed", "prompt_opened"), 600)).toBe(false);
});
