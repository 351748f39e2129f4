import type { VictimRow } from "../../api/schema.generated";

/** How he came by his harm. The blast's share is told only to set it apart from the fragments'. */
export function factsOf(row: VictimRow): string {
  const { yards, dive, cover, blast, fragment_roll, fragments } = row;
  const wounds = fragments.length > 0 ? ` (${fragments.join(", ")})` : "";
  return [
    yards !== null && `${yards} yd`,
    dive,
    cover,
    blast && fragment_roll && `blast: ${blast}`,
    fragment_roll && `fragments roll ${fragment_roll}${wounds}`,
  ]
    .filter(Boolean)
    .join(" · ");
}
