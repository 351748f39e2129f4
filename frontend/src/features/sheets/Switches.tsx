import { t } from "@lingui/core/macro";
import type { CharacterView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { inALine } from "../effects/words";

/** His traits that count only at times. Each is a button that stays pressed while it is on. */
export function Switches({ of, explained }: { of: CharacterView; explained?: boolean }) {
  const { busy, act } = useTable();
  const switches = of.controls?.switches ?? [];
  if (!switches.length) return null;
  return (
    <div className="row switches" role="group" aria-label={t`Traits to switch`}>
      {switches.map(({ trait, label, does, on }) => (
        <button
          key={trait}
          aria-pressed={on}
          disabled={busy}
          title={explained ? undefined : inALine(does)}
          onClick={() => act({ type: "switch_trait", character: of.id, trait, on: !on })}
        >
          <span>
            {label}
            {explained && <small>{inALine(does)}</small>}
          </span>
        </button>
      ))}
    </div>
  );
}
