import { t } from "@lingui/core/macro";
import type { VictimRow } from "../../api/schema.generated";
import { commaList } from "../../ui/format";

/** How he came by his harm. The blast's share is told only to set it apart from the fragments'. */
export function factsOf(row: VictimRow): string {
  const { yards, dive, cover, blast, fragment_roll, fragments } = row;
  const wounds = commaList(fragments);
  return [
    yards !== null && t`${yards} yd`,
    dive,
    cover,
    blast && fragment_roll && t`blast: ${blast}`,
    fragment_roll &&
      (wounds
        ? t`fragments roll ${fragment_roll} (${wounds})`
        : t`fragments roll ${fragment_roll}`),
  ]
    .filter(Boolean)
    .join(" · ");
}
