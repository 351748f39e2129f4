import { t } from "@lingui/core/macro";
import { useState } from "react";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { Field, Form, type Values } from "../../ui/Form";
import { Stepper } from "../../ui/Stepper";
import { ConsumableNames } from "../gear/ConsumableNames";
import { CharacterPicker, pickedCharacters } from "./CharacterPicker";

const KNOWN = "known-loot";

export function AwardDialog({ onClose }: { onClose(): void }) {
  const { send } = useTable();
  const [points, setPoints] = useState(0);
  const [rows, setRows] = useState(1);

  const award = async (values: Values) => {
    const [quantities, pounds] = [values.all("quantity"), values.all("pounds")];
    const prices = values.all("value");
    const loot = values
      .all("loot")
      .map((name, row) => ({
        name: name.trim(),
        quantity: Number(quantities[row] || 1),
        pounds: Number(pounds[row]),
        value: Number(prices[row]),
      }))
      .filter(({ name }) => name);
    const reason = values.text("reason");
    await send({ type: "award", characters: pickedCharacters(values), points, loot, reason });
    onClose();
  };

  return (
    <Dialog title={t`Award points or loot`} onClose={onClose}>
      <Form submit={t`Award it`} onSubmit={award}>
        <CharacterPicker />
        <Stepper label={t`Character points for each`} value={points} onChange={setPoints} />
        {points < 0 && <small>{t`This records points that were spent on the character.`}</small>}
        <ConsumableNames id={KNOWN} />
        <div className="loot">
          <span className="label">{t`Loot for each`}</span>
          <span className="label">{t`How many`}</span>
          <span className="label">{t`lb. each`}</span>
          <span className="label">{t`$ each`}</span>
          {Array.from({ length: rows }, (_, row) => (
            <LootRow key={row} number={row + 1} onName={() => setRows(Math.max(rows, row + 2))} />
          ))}
        </div>
        <Field label={t`Reason`} name="reason" placeholder={t`Optional`} maxLength={200} />
      </Form>
    </Dialog>
  );
}

function LootRow({ number, onName }: { number: number; onName(): void }) {
  return (
    <>
      <input
        aria-label={t`Loot ${number}`}
        name="loot"
        list={KNOWN}
        placeholder={t`Add an item`}
        maxLength={100}
        onChange={onName}
      />
      <input
        aria-label={t`How many ${number}`}
        name="quantity"
        type="number"
        min={1}
        placeholder="1"
      />
      <input
        aria-label={t`Pounds ${number}`}
        name="pounds"
        type="number"
        min={0}
        step="any"
        placeholder="0"
      />
      <input
        aria-label={t`Value ${number}`}
        name="value"
        type="number"
        min={0}
        step="any"
        placeholder="0"
      />
    </>
  );
}
