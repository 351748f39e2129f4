import "./elsewhere.css";
import { t } from "@lingui/core/macro";
import { useTable } from "../../live/table";
import { Prompts } from "./Prompts";

/** Away from the table, a player's prompt can be put aside. With `aside`, it arrives so. */
export function PromptsElsewhere({ aside }: { aside: boolean }) {
  const asked = useTable().state.prompts.find(({ question }) => question);
  if (!asked) return <Prompts />;
  return (
    <details key={String(aside || asked.id)} className="elsewhere" open={!aside}>
      <summary>
        <span className="when-shut">
          <span>{asked.question?.text}</span> <b>{t`Answer`}</b>
        </span>
        <b className="when-open">{t`Put aside`}</b>
      </summary>
      <Prompts />
    </details>
  );
}
