/** A spell while it is being made. Each change touches one field, so the rest go back as they came. */
import type { Effect, MadeSpell, SpellUse } from "../../../api/schema.generated";
import { verbatim } from "../../../ui/labels";

type Fields = Record<string, unknown>;

/** With a value at a path, such as "use.area.lingers". Undefined leaves the field out. */
export function withValue<Whole>(whole: Whole, path: string, value: unknown): Whole {
  const [key = "", ...rest] = path.split(".");
  const { [key]: old, ...others } = (whole ?? {}) as Fields;
  const now = rest.length ? withValue(old, rest.join("."), value) : value;
  return (now === undefined ? others : { ...others, [key]: now }) as Whole;
}

export const hasAny = (part?: object | null) => Object.values(part ?? {}).some(isSet);

export const isSet = (value: unknown): boolean =>
  Array.isArray(value) ? value.length > 0 : value === 0 || Boolean(value);

/** As it is sent. A part that was emptied is left out, and an effect is called after the spell. */
export function finished(draft: MadeSpell, name: string): MadeSpell {
  const { cure, jolt, effect, ...use } = draft.use ?? {};
  const named = { ...effect, name: effect?.name || name.trim().slice(0, 100) || "?" };
  return {
    ...draft,
    use: {
      ...use,
      ...(hasAny(cure) && { cure }),
      ...(hasAny(jolt) && { jolt }),
      ...((hasAny(effect) || use.area?.lingers) && { effect: named }),
    },
  };
}

/** Its effect will have the new spell's name, unless it is a named condition. */
export function copied(known: MadeSpell): MadeSpell {
  const effect: Partial<Effect> = known.use?.effect ?? {};
  return effect.name && !effect.entry ? withValue(known, "use.effect.name", undefined) : known;
}

const CLASSES = {
  direct: verbatim("Regular"),
  circle: verbatim("Area"),
  wall: verbatim("Regular"),
  ring: verbatim("Area"),
  within: verbatim("Regular"),
  missile: verbatim("Missile"),
  touch: verbatim("Melee"),
  jet: verbatim("Regular"),
  blocks: verbatim("Blocking"),
};
export type Delivery = keyof typeof CLASSES;

export function deliveryOf({ kind = "", use = {} }: MadeSpell): Delivery {
  if (use.reach && use.reach !== "direct") return use.reach;
  if (use.blocks) return "blocks";
  if (use.area) return use.area.within ? "within" : (use.area.shape ?? "circle");
  return /area/i.test(kind) ? "circle" : "direct";
}

/** It keeps the terms that the new way shares with the old one. */
export function deliveredBy(draft: MadeSpell, delivery: Delivery): MadeSpell {
  const { attack, area, blocks, ...use } = withValue(draft.use ?? {}, "reach", undefined);
  const ground = { ...area, shape: undefined, within: undefined };
  const line = { ...ground, least_radius: undefined };
  const ways: Record<Delivery, SpellUse> = {
    direct: {},
    circle: { area: ground },
    wall: { area: { ...line, shape: "wall", lingers: true } },
    ring: { area: { ...ground, shape: "ring", lingers: true } },
    within: { area: { ...line, within: 10 } },
    missile: { reach: "missile", attack },
    touch: { reach: "touch", attack: attack ?? {} },
    jet: { reach: "jet", attack },
    blocks: { blocks: blocks ?? "melee" },
  };
  return { ...draft, kind: CLASSES[delivery], use: { ...use, ...ways[delivery] } };
}
