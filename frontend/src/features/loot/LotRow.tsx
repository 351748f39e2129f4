import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { CharacterView, LotView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { Form, type Values } from "../../ui/Form";
import { ItemDetails, ItemHeading } from "../gear/ItemHeading";
import { CharacterPicker, pickedCharacters } from "../party/CharacterPicker";

interface Props {
  lot: LotView;
  taker?: CharacterView;
  isSpoils: boolean;
  open: boolean;
  onToggle(): void;
  onEdit?(): void;
}

export function LotRow({ open, onToggle, ...props }: Props) {
  return (
    <li aria-label={props.lot.item.name}>
      <ItemHeading item={props.lot.item} open={open} onToggle={onToggle} />
      {open && <LotActions {...props} />}
    </li>
  );
}

function LotActions({ lot, taker, isSpoils, onEdit }: Omit<Props, "open" | "onToggle">) {
  const { state, busy, act, send } = useTable();
  const [count, setCount] = useState("1");
  const [sharing, setSharing] = useState(false);
  const { name, quantity = 1 } = lot.item;
  const mayAct = state.you.role !== "spectator";

  async function share(values: Values) {
    await send({ type: "share_out", lot: lot.id, characters: pickedCharacters(values) });
    setSharing(false);
  }

  const take = (label: string, count?: number) =>
    taker && (
      <button
        disabled={busy}
        onClick={() => act({ type: "take_loot", character: taker.id, lot: lot.id, count })}
      >
        {label}
      </button>
    );

  return (
    <div className="stack handling">
      <ItemDetails {...lot} />
      {lot.charges !== null && <p>{t`Charges left: ${{ charges: lot.charges }}`}</p>}
      {lot.private_notes && <small>{t`Only you see its notes.`}</small>}
      <div className="row">
        {taker && quantity > 1 && (
          <input
            className="count"
            aria-label={t`How many`}
            type="number"
            min={1}
            max={quantity}
            value={count}
            onChange={({ target }) => setCount(target.value)}
          />
        )}
        {take(t`Take`, Math.min(Math.max(Math.floor(Number(count)), 1), quantity))}
        {quantity > 1 && take(t`Take all`)}
        {mayAct && quantity > 1 && <button onClick={() => setSharing(true)}>{t`Share out`}</button>}
        {mayAct && isSpoils && (
          <button disabled={busy} onClick={() => act({ type: "keep_spoils", lots: [lot.id] })}>
            {t`Put in the stash`}
          </button>
        )}
        {onEdit && <button onClick={onEdit}>{t`Edit`}</button>}
      </div>
      {sharing && (
        <Dialog title={t`Share out ${name}`} onClose={() => setSharing(false)}>
          <Form submit={t`Share out`} onSubmit={share}>
            <CharacterPicker />
            <small>{t`Each gets an equal share. What is left over stays.`}</small>
          </Form>
        </Dialog>
      )}
    </div>
  );
}
