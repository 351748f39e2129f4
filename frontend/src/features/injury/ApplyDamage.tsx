import { t } from "@lingui/core/macro";
import { useState } from "react";
import { useTable } from "../../live/table";
import { verbatim } from "../../ui/labels";
import { NamedOptions } from "../../ui/Options";
import { presentIn } from "../objects/present";

/** Takes damage that was rolled in the chat through someone's DR and wounding. */
export function ApplyDamage({ damage, target }: { damage: string; target?: number }) {
  const { state, act, busy } = useTable();
  // A choice made here gives way to the next target that is picked at the table.
  const [chosen, setChosen] = useState<{ id: number; over?: number }>();
  const victim = state.characters[(chosen?.over === target && chosen?.id) || target || 0];
  const present = presentIn(state);
  return (
    <div className="row apply-damage">
      <select
        aria-label={t`Who takes it`}
        value={victim?.id ?? ""}
        onChange={(event) => setChosen({ id: Number(event.target.value), over: target })}
      >
        {!victim && <option value="">{t`Who takes it?`}</option>}
        <NamedOptions of={present} />
      </select>
      <button
        disabled={busy || !victim}

        onClick={() =>
          act({ type: "line", text: verbatim(`/damage ${damage}`), target: victim?.id })
        }
      >
        {t`Apply`}
      </button>
    </div>
  );
}
