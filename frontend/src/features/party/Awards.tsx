import { useState } from "react";
import { api, unwrap } from "../../api/client";
import { everyPage } from "../../api/pages";
import type { LedgerLine } from "../../api/schema.generated";
import { usePreview } from "../../live/preview";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { Alert } from "../../ui/Form";
import { signed } from "../../ui/words";
import { day } from "../review/words";
import { AwardDialog } from "./AwardDialog";

/** Between fights: the unspent points of the viewer's PCs, and for the GM a way to add to them. */
export function Awards() {
  const { state, isGm } = useTable();
  const [open, setOpen] = useState<"award" | "ledger">();
  const close = () => setOpen(undefined);
  const own = Object.values(state.characters).filter((each) => each.controls && each.kind === "pc");
  if (!own.length) return null;
  return (
    <section className="panel stack" aria-label="Awards">
      <h2>Unspent character points</h2>
      <ul className="columns">
        {own.map(({ id, name, numbers }) => (
          <li key={id}>
            {name} <b>{numbers?.points}</b>
          </li>
        ))}
      </ul>
      <div className="row">
        {isGm && <button onClick={() => setOpen("award")}>Award points or loot</button>}
        <button onClick={() => setOpen("ledger")}>Ledger</button>
      </div>
      {open === "award" && <AwardDialog onClose={close} />}
      {open === "ledger" && (
        <Dialog title="Points and loot" onClose={close}>
          <Ledger />
        </Dialog>
      )}
    </section>
  );
}

/** Newest first: everyone's, or one character's. */
export function Ledger({ character }: { character?: number }) {
  const { data, error } = usePreview(["awards"], (path) =>
    everyPage(
      (before?: number) =>
        unwrap(
          api.GET("/api/v1/campaigns/{campaign}/awards", { params: { path, query: { before } } }),
        ),
      (page) => page.before,
    ),
  );
  const lines = data
    ?.flatMap((page) => page.lines.toReversed())
    .filter((line) => !character || line.character === character);
  return (
    <>
      <Alert>{error?.message}</Alert>
      {lines?.length === 0 && <p className="muted">Nothing has been awarded yet.</p>}
      <ul className="list ledger">
        {lines?.map((line) => (
          <li key={line.seq}>
            {!character && <b>{line.name}: </b>}
            {prizes(line)}
            <small>{[day(line.time), line.reason].filter(Boolean).join(" · ")}</small>
          </li>
        ))}
      </ul>
    </>
  );
}

function prizes({ points, loot }: LedgerLine): string {
  const things = loot.map(({ name, quantity }) => (quantity > 1 ? `${quantity} × ${name}` : name));
  const earned = points && `${signed(points)} point${Math.abs(points) === 1 ? "" : "s"}`;
  return [earned, ...things].filter(Boolean).join(", ");
}
