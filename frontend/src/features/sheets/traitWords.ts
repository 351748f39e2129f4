import type { ShownTrait, TraitModifier } from "../../api/schema.generated";

/** The items of a list, where a mark in parentheses separates nothing. */
export function itemsOf(text: string, marks: string): string[] {
  const items = [""];
  let depth = 0;
  for (const letter of text) {
    depth = Math.max(depth + Number(letter === "(") - Number(letter === ")"), 0);
    if (!depth && marks.includes(letter)) items.push("");
    else items[items.length - 1] += letter;
  }
  return items.flatMap((each) => each.trim() || []);
}

export const modifiersText = (modifiers?: TraitModifier[] | null) =>
  (modifiers ?? [])
    .map(({ name, level, notes }) => [name, level, notes && `(${notes})`].filter(Boolean).join(" "))
    .join("; ");

/** From "Limited (Fire); Hardened 2". */
export const readModifiers = (text: string): TraitModifier[] =>
  itemsOf(text, ";").map((item) => {
    const [, name = item, level, notes = ""] =
      /^(.+?)(?: (\d{1,4}))?(?: ?\((.*)\))?$/.exec(item) ?? [];
    return { name, level: level ? Number(level) : null, notes };
  });

export function traitTitle({ name, level = 1, self_control }: ShownTrait): string {
  return `${name}${level === 1 ? "" : ` ${level}`}${self_control ? ` (${self_control})` : ""}`;
}

/** All that its file says of it, after its name. */
export const ownWords = ({ modifiers, notes, situations = [] }: ShownTrait) =>
  [modifiersText(modifiers), notes, ...situations].filter(Boolean).join("; ");

export type Standing = ShownTrait["support"] | "unknown";

export const standingOf = (trait: ShownTrait): Standing =>
  trait.recognized === false ? "unknown" : trait.support;

/** Where the GM says what a name means in his campaign. */
export const bindingOf = ({ name }: ShownTrait) => `/traits?name=${encodeURIComponent(name)}`;
