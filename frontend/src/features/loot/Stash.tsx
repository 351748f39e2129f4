import { t } from "@lingui/core/macro";
import { type ReactNode, useState } from "react";
import { api, unwrap } from "../../api/client";
import type { LotView, PileView } from "../../api/schema.generated";
import { usePreview } from "../../live/preview";
import { useTable } from "../../live/table";
import { SelectField } from "../../ui/Form";
import { onDemand } from "../../ui/onDemand";
import { NamedOptions } from "../../ui/Options";
import { weight, worth } from "../gear/kit";
import { LotRow } from "./LotRow";
import { PutDialog } from "./PutDialog";

const LotDialog = onDemand(() => import("./LotDialog"));
const EquipmentDialog = onDemand(() => import("./EquipmentDialog"));
const SearchDialog = onDemand(() => import("./SearchDialog"));

/** Between fights: what the last foes left, and what the party has put by. */
export default function Stash() {
  const { state, isGm, busy, act } = useTable();
  const everyone = Object.values(state.characters);
  const own = everyone
    .filter((each) => each.controls && (each.kind === "pc" || !isGm))
    .toSorted((one, other) => Number(one.down) - Number(other.down));
  const [chosen, setChosen] = useState<number>();
  const taker = own.find(({ id }) => id === chosen) ?? own[0];
  const query = { character: taker?.id };
  const { data } = usePreview(["stash", query], (path) =>
    unwrap(api.GET("/api/v1/campaigns/{campaign}/stash", { params: { path, query } })),
  );
  const [opened, setOpened] = useState<number>();
  const [dialog, setDialog] = useState<"put" | "add" | "file" | "search" | LotView>();
  const close = () => setDialog(undefined);
  if (!data) return null;

  const { stash, spoils, unfound } = data;
  const mayAct = state.you.role !== "spectator";
  const beaten = everyone.filter(({ id }) => mayAct && data.beaten.includes(id));
  if (!(taker || stash.lots.length + spoils.lots.length + unfound.lots.length || beaten.length))
    return null;

  const pile = (title: string, of: PileView, buttons: ReactNode, about?: string) => (
    <div className="stack" role="group" aria-label={title}>
      <div className="row spread">
        <h3>{title}</h3>
        {of.lots.length > 0 && <b>{`${weight(of.pounds)} · ${worth(of.value)}`}</b>}
      </div>
      {about && <small>{about}</small>}
      {of.lots.length > 0 && (
        <ul className="list">
          {of.lots.map((lot) => (
            <LotRow
              key={lot.id}
              lot={lot}
              taker={taker}
              isSpoils={of !== stash}
              open={opened === lot.id}
              onToggle={() => setOpened(opened === lot.id ? undefined : lot.id)}
              onEdit={isGm ? () => setDialog(lot) : undefined}
            />
          ))}
        </ul>
      )}
      {mayAct && <div className="row">{buttons}</div>}
    </div>
  );

  const keepOrLeave = (of: PileView) => {
    const lots = of.lots.map(({ id }) => id);
    return (
      <>
        <button disabled={busy} onClick={() => act({ type: "keep_spoils", lots })}>
          {t`Stash it all`}
        </button>
        <button disabled={busy} onClick={() => act({ type: "leave_spoils", lots })}>
          {t`Leave it behind`}
        </button>
      </>
    );
  };

  return (
    <section className="panel stack gear" aria-label={t`Loot`}>
      <h2>{t`Loot`}</h2>
      {own.length > 1 && (
        <SelectField
          label={t`Take and put for`}
          value={taker?.id}
          onChange={({ target }) => setChosen(Number(target.value))}
        >
          <NamedOptions of={own} />
        </SelectField>
      )}
      {beaten.length > 0 && (
        <div className="row">
          {beaten.map(({ id, name }) => (
            <button key={id} disabled={busy} onClick={() => act({ type: "search", character: id })}>
              {t`Search ${name}`}
            </button>
          ))}
        </div>
      )}
      {spoils.lots.length > 0 && pile(t`Spoils`, spoils, keepOrLeave(spoils))}
      {unfound.lots.length > 0 &&
        pile(
          t`Not found`,
          unfound,
          keepOrLeave(unfound),
          t`Only you see this. Its owners were hidden, or the party lost.`,
        )}
      {pile(
        t`The stash`,
        stash,
        <>
          {taker && <button onClick={() => setDialog("put")}>{t`Put something in`}</button>}
          {isGm && (
            <>
              <button onClick={() => setDialog("add")}>{t`Add to the stash`}</button>
              <button onClick={() => setDialog("file")}>{t`Add from a file`}</button>
              {everyone.some(({ kind }) => kind !== "pc") && (
                <button onClick={() => setDialog("search")}>{t`Take an NPC’s gear`}</button>
              )}
            </>
          )}
        </>,
        stash.lots.length ? undefined : t`It is empty.`,
      )}
      {dialog === "put" && taker && <PutDialog character={taker.id} onClose={close} />}
      {dialog === "file" && <EquipmentDialog onClose={close} />}
      {dialog === "search" && <SearchDialog onClose={close} />}
      {(dialog === "add" || typeof dialog === "object") && (
        <LotDialog of={dialog === "add" ? undefined : dialog} anyone={taker} onClose={close} />
      )}
    </section>
  );
}
