import { t } from "@lingui/core/macro";
import { Refused } from "../../../api/client";
import { fieldLabel } from "../../../api/fieldLabels";
import { keysOf } from "../../../api/fields";
import type { Fighter, Side } from "../../../api/schema.generated";

export const nameOf = ({ name, stats, beast, sheet }: Fighter) =>
  name ?? stats?.name ?? beast ?? sheet ?? "";

/** For a count, Orc 1 and Orc 2 are one kind of fighter. Each goes by the first one's place. */
export function kindsOf(fighters: Fighter[]): [number, string][] {
  const names = fighters.map(nameOf);
  const kinds = names.map((name) => name.replace(/ \d+$/, ""));
  const isNumbered = (kind: string) => names.some((name, n) => kinds[n] === kind && name !== kind);
  return [...kinds.entries()].filter(([n, kind]) => kinds.indexOf(kind) === n || !isNumbered(kind));
}

/** The server names a field by its path. The GM knows a fighter by his name. */
export function inPlainWords(failure: Error, sides: Side[]): string {
  const { path = "", reason } = (failure instanceof Refused && failure.fieldError) || {};
  const [, side, group] = /sides\[(\d)\]\.fighters\[(\d+)\]/.exec(path) ?? [];
  const fighter = sides[Number(side)]?.fighters[Number(group)];
  const field = keysOf(path).findLast((key) => isNaN(Number(key))) ?? "";
  if (!fighter || !reason) return failure.message;
  return `${nameOf(fighter)}, ${fieldLabel(field)}: ${reason}`;
}

const MOST_IN_A_RANGE = 100;

/** From "2, 4 6" or "-1 to 3". What is not a whole number is left for the server to refuse. */
export function valuesIn(text: string): number[] {
  const to = t({
    message: "to",
    context: "typed in a range",
    comment: "As in the example “1 to 6”.",
  });
  const plain = text
    .replaceAll("−", "-")
    .replaceAll(to, "–")
    .replaceAll(/(?<=\d)(?:\s*(?:\.\.|–)\s*|-)/g, "…");
  return plain
    .split(/[\s,;]+/)
    .filter(Boolean)
    .flatMap((item) => {
      const [first = NaN, last = first] = item.split("…").map((each) => Number(each || NaN));
      const length = Math.min(Math.abs(last - first) + 1, MOST_IN_A_RANGE) || 1;
      return Array.from({ length }, (_, step) => first + step * Math.sign(last - first));
    });
}
