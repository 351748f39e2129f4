import { plural, t } from "@lingui/core/macro";
import { useState } from "react";
import { api, unwrap } from "../../api/client";
import { everyPage } from "../../api/pages";
import type { LedgerLine } from "../../api/schema.generated";
import { usePreview } from "../../live/preview";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { Alert } from "../../ui/Form";
import { commaList, mediumDate, signed } from "../../ui/format";
import { AwardDialog } from "./AwardDialog";

/** Between fights: the unspent points of the viewer's PCs, and for the GM a way to add to them. */
export function Awards() {
  const { state, isGm } = useTable();
  const [open, setOpen] = useState<"award" | "ledger">();
  const close = () => setOpen(undefined);
  const own = Object.values(state.characters).filter((each) => each.controls && each.kind === "pc");
  if (!own.length) return null;
  return (
    <section className="panel stack" aria-label={t`Awards`}>
      <h2>{t`Unspent character points`}</h2>
      <ul className="columns">
        {own.map(({ id, name, numbers }) => (
          <li key={id}>
            <bdi>{name}</bdi> <b>{numbers?.points}</b>
          </li>
        ))}
      </ul>
      <div className="row">
        {isGm && <button onClick={() => setOpen("award")}>{t`Award points or loot`}</button>}
        <button onClick={() => setOpen("ledger")}>{t`Ledger`}</button>
      </div>
      {open === "award" && <AwardDialog onClose={close} />}
      {open === "ledger" && (
        <Dialog title={t`Points and loot`} onClose={close}>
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
      {lines?.length === 0 && <p className="muted">{t`Nothing has been awarded yet.`}</p>}
      <ul className="list ledger">
        {lines?.map((line) => (
          <li key={line.seq}>
            {!character && (
              <b>
                <bdi>{line.name}</bdi>:{" "}
              </b>
            )}
            {prizes(line)}
            <small>{[mediumDate(line.time), line.reason].filter(Boolean).join(" · ")}</small>
          </li>
        ))}
      </ul>
    </>
  );
}

function prizes({ points, loot }: LedgerLine): string {
  const things = loot.map(({ name, quantity }) => (quantity > 1 ? `${quantity} × ${name}` : name));
  const change = signed(points);
  const earned =
    points &&
    plural({ points: Math.abs(points) }, { one: `${change} point`, other: `${change} points` });
  return commaList([earned, ...things]);
}
