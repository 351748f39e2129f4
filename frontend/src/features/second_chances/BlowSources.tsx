import { t } from "@lingui/core/macro";
import type { Card } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { SourceChips } from "../injury/Sources";
import { useChances } from "./chances";

/** No source changes a blow that touched nobody. */
export const mayHaveHurt = ({ tone, victims, notes }: Card) =>
  victims.length > 0 || notes.length > 0 || (tone !== "miss" && tone !== "defended");

/** For the GM. A tap plays the blow again with the same dice, for as long as that can be done. */
export function BlowSources({ exchange }: { exchange: number }) {
  const { act, busy } = useTable();
  const { data, isPlaceholderData } = useChances();
  const blow = data?.blows?.find((each) => each.exchange === exchange);
  return (
    blow && (
      <SourceChips
        label={t`This blow is`}
        chosen={blow.sources}
        disabled={busy || isPlaceholderData}
        onChange={(sources) => act({ type: "set_sources", exchange, sources })}
      />
    )
  );
}
