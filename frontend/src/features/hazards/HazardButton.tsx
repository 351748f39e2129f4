import { t } from "@lingui/core/macro";
import { useState } from "react";
import { onDemand } from "../../ui/onDemand";

const HazardDialog = onDemand(() => import("./HazardDialog"));

export function HazardButton(props: { character?: number; onDone(): void }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>{t`Hazards`}</button>
      {open && <HazardDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
