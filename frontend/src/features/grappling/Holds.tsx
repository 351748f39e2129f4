import type { CharacterView } from "../../api/schema.generated";
import { useTable } from "../../live/table";

/** For the GM: a button that ends each hold on a character. */
export function Holds({ character: { id, holds } }: { character: CharacterView }) {
  const { busy, act } = useTable();
  return holds.map(({ holder, kind }) => (
    <button
      key={`${holder} ${kind}`}
      disabled={busy}
      onClick={() => act({ type: "wrestle", character: holder, target: id, move: "release" })}
    >
      Free from the {kind}
    </button>
  ));
}
