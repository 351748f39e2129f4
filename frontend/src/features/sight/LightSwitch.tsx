import { t } from "@lingui/core/macro";
import type { CharacterView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { darknessOf } from "./dark";

/** It is offered only in the dark, or while it is lit. */
export function LightSwitch({ of }: { of: CharacterView }) {
  const { state, busy, act } = useTable();
  const isLit = of.effects.some(({ effect }) => effect?.entry === "light");
  if (!of.controls || !(isLit || darknessOf(state))) return null;
  return (
    <div className="row switches">
      <button
        aria-pressed={isLit}
        disabled={busy}
        onClick={() => act({ type: "carry_light", character: of.id, lit: !isLit })}
      >
        {t`Torch or lantern lit`}
      </button>
    </div>
  );
}
