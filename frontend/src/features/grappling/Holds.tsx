import { msg, t } from "@lingui/core/macro";
import type { CharacterView } from "../../api/schema.generated";
import { useTable } from "../../live/table";

const RELEASES = {
  grapple: msg`Free from the grapple`,
  net: msg`Free from the net`,
  lasso: msg`Free from the lasso`,
  bolas: msg`Free from the bolas`,
  binding: msg`Free from the binding`,
};

/** For the GM: a button that ends each hold on a character. */
export function Holds({ character: { id, holds } }: { character: CharacterView }) {
  const { busy, act } = useTable();
  return holds.map(({ holder, kind }) => (
    <button
      key={`${holder} ${kind}`}
      disabled={busy}
      onClick={() => act({ type: "wrestle", character: holder, target: id, move: "release" })}
    >
      {t(RELEASES[kind])}
    </button>
  ));
}
