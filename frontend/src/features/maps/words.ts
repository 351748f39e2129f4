import { plural, t } from "@lingui/core/macro";
import type { CharacterView } from "../../api/schema.generated";
import type { Hex } from "./geometry";

/** Clockwise, as facings are numbered. */
export const directionNames = () => [
  t`north`,
  t`northeast`,
  t`southeast`,
  t`south`,
  t`southwest`,
  t`northwest`,
];

export const hexName = ([column, row]: Hex) => t`Hex ${column}, ${row}`;

export function absentText(absent: CharacterView[], fighting: boolean): string {
  const [count, name] = [absent.length, absent[0]?.name];
  return fighting
    ? plural(count, { 1: `${name} is not on the map.`, other: "# fighters are not on the map." })
    : plural(count, {
        1: `${name} is not on the map.`,
        other: "# of the party are not on the map.",
      });
}
