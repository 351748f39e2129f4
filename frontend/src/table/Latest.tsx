import type { Card } from "../api/schema.generated";
import { useTable } from "../live/table";

/** On a phone the log is far below, where what just happened would go unseen. */
export function Latest({ card }: { card: Card }) {
  const { state, isGm } = useTable();
  const own = card.victims.filter(
    (row) => row.harm && !isGm && state.characters[row.character]?.controls,
  );
  const fates = own.flatMap((row) => [`${row.name}: ${row.harm}.`, ...row.notes]);
  return <p className="latest muted">{[card.title, ...card.notes, ...fates].join(" ")}</p>;
}
