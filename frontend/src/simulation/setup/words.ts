import type { Fighter, Side } from "../../api/schema.generated";
import { spaced } from "../../ui/words";

export const nameOf = ({ name, stats, beast, sheet }: Fighter) =>
  name ?? stats?.name ?? beast ?? sheet ?? "";

/** The server names a field by its path. The GM knows a fighter by his name. */
export function inPlainWords(refusal: string, sides: Side[]): string {
  return refusal.replace(/^[\w.[\]]+(?=: )/, (path) => {
    const [, side, group] = /sides\[(\d)\]\.fighters\[(\d+)\]/.exec(path) ?? [];
    const fighter = sides[Number(side)]?.fighters[Number(group)];
    const field = spaced(
      path
        .replaceAll(/\[\d+\]/g, "")
        .split(".")
        .at(-1) ?? "",
    );
    const words = fighter ? `${nameOf(fighter)}, ${field}` : field;
    return words.charAt(0).toUpperCase() + words.slice(1);
  });
}

const MOST_IN_A_RANGE = 100;

/** From "2, 4 6" or "-1 to 3". What is not a whole number is left for the server to refuse. */
export function valuesIn(text: string): number[] {
  const plain = text.replaceAll("−", "-").replaceAll(/(?<=\d)(?:\s*(?:to|\.\.|–)\s*|-)/g, "…");
  return plain
    .split(/[\s,;]+/)
    .filter(Boolean)
    .flatMap((item) => {
      const [first = NaN, last = first] = item.split("…").map((each) => Number(each || NaN));
      const length = Math.min(Math.abs(last - first) + 1, MOST_IN_A_RANGE) || 1;
      return Array.from({ length }, (_, step) => first + step * Math.sign(last - first));
    });
}
