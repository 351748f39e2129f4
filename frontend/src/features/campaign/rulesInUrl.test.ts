import { expect, test } from "vitest";
import { paramsOf, rulesIn } from "./rulesInUrl";

const played = { preset: "one", graze: { enabled: true, trigger: "old" } };
const read = (query: string) => rulesIn(new URLSearchParams(query), played);

test("a URL that names no rule asks for nothing", () => {
  expect(read("event=4")).toBeNull();
});

test("a setting changes the rules as played, or the preset if there is one", () => {
  expect(read("graze.enabled=false")).toEqual({
    preset: "one",
    graze: { enabled: false, trigger: "old" },
  });
  expect(read("preset=two&graze.trigger=new")).toEqual({
    preset: "two",
    graze: { trigger: "new" },
  });
});

test("a ruleset is written as what differs from its preset", () => {
  const usual = { preset: "basic", graze: { stacking: false, trigger: "off" } } as const;
  const changed = { ...usual, graze: { ...usual.graze, trigger: "classic" } } as const;
  expect(paramsOf(changed, [usual])).toEqual({ preset: "basic", "graze.trigger": '"classic"' });
});
