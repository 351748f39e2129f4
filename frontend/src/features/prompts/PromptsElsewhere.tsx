import "./elsewhere.css";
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
          <span>{asked.question?.text}</span> <b>Answer</b>
        </span>
        <b className="when-open">Put aside</b>
      </summary>
      <Prompts />
    </details>
  );
}
