import { expect, test } from "vitest";
import type { MadeSpell } from "../../../api/schema.generated";
import { copied, deliveredBy, deliveryOf, finished, withValue } from "./draft";

const sent = (draft: MadeSpell) => JSON.parse(JSON.stringify(finished(draft, "Mine"))) as MadeSpell;
const fog: MadeSpell = {
  kind: "Area",
  use: { area: { lingers: true, thickens: true }, effect: { name: "Fog", sight: -1, grazes: 2 } },
};

test("a change leaves every other field as it came", () => {
  expect(sent(withValue(fog, "use.effect.sight", -2)).use).toEqual({
    area: { lingers: true, thickens: true },
    effect: { name: "Fog", sight: -2, grazes: 2 },
  });
});

test("a part that was emptied is left out, but a Fright Check at 0 is not", () => {
  const emptied = withValue(
    withValue<MadeSpell>({}, "use.effect.dr", 1),
    "use.effect.dr",
    undefined,
  );
  expect(sent(withValue(emptied, "use.jolt.fright", 0)).use).toEqual({ jolt: { fright: 0 } });
});

test("a copy's effect is called after the new spell", () => {
  expect(sent(copied(fog)).use?.effect?.name).toBe("Mine");
});

test("another delivery drops only what it cannot have", () => {
  const missile = sent(deliveredBy(fog, "missile"));
  expect(missile).toEqual({ kind: "Missile", use: { reach: "missile", effect: fog.use?.effect } });
  expect(deliveryOf(sent(deliveredBy(missile, "direct")))).toBe("direct");
  expect(sent(deliveredBy(fog, "wall")).use?.area).toEqual({ ...fog.use?.area, shape: "wall" });
});
