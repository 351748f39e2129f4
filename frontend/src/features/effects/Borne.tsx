import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { CharacterView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { EffectList, NewEffect } from "./Effects";

/** On his sheet: the effects that he is under, in words. */
export function Borne({ by }: { by: CharacterView }) {
  const { isGm } = useTable();
  const [placing, setPlacing] = useState(false);
  const close = () => setPlacing(false);
  if (!by.effects.length && !isGm) return null;
  return (
    <section className="panel stack" aria-label={t`Effects`}>
      <div className="row spread">
        <h2>{t`Effects`}</h2>
        {isGm && <button onClick={() => setPlacing(true)}>{t`Place a condition`}</button>}
      </div>
      <EffectList effects={by.effects} />
      {placing && (
        <Dialog title={by.name} onClose={close}>
          <div className="stack">
            <NewEffect characters={[by.id]} onPlaced={close} />
          </div>
        </Dialog>
      )}
    </section>
  );
}
