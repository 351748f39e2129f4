import { t } from "@lingui/core/macro";
import { useState } from "react";
import { Fold } from "../../ui/Fold";
import { commaList } from "../../ui/format";
import { onDemand } from "../../ui/onDemand";
import type { CastingProps } from "./CastForm";

export const Spells = onDemand(() => import("./SpellPicker"));

/** On his turn. Closing it drops the spell that he had picked, and gives the map its taps back. */
export function SpellsFold(props: CastingProps) {
  const [open, setOpen] = useState(false);
  return (
    <Fold
      title={t`Spells`}
      note={commaList(props.caster.controls?.spells_on.map((on) => on.spell) ?? [])}
      onToggle={({ target, currentTarget }) =>
        target === currentTarget && setOpen(currentTarget.open)
      }
    >
      {open && <Spells {...props} />}
    </Fold>
  );
}
