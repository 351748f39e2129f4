import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { CharacterView, Item, ItemView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { Fold } from "../../ui/Fold";
import { Alert, Check, Field, Form, SelectField, type Values } from "../../ui/Form";
import { LocationPicker } from "../sheets/editor/LocationPicker";
import { useSheet } from "../sheets/sheet";

interface Props {
  character: CharacterView;
  of?: ItemView;
  onClose(): void;
}

/** What the server leaves out of an item. */
const UNSTATED = { quantity: 1, pounds: 0, state: "carried", flexible: false, db: 0, notes: "" };

export function ItemDialog({ character, of, onClose }: Props) {
  const { send } = useTable();
  const locations = useSheet(character).data?.body.locations ?? [];
  const item = of?.item;
  const layer = item?.armor?.[0];
  const [covers, setCovers] = useState(of?.covers ?? []);
  const [error, setError] = useState("");

  /** Untouched, it keeps whatever a file gave it that this form cannot show. */
  function armorOf(values: Values) {
    const [dr, cr] = [values.number("dr"), values.number("cr")];
    const split = { ...layer?.dr_against };
    if (dr === layer?.dr && cr === split.cr && (!layer || covers === of?.covers)) return undefined;
    if (cr === undefined) delete split.cr;
    else split.cr = cr;
    return { dr: dr ?? 0, locations: covers, dr_against: dr ? split : {} };
  }

  function save(values: Values) {
    const fields = {
      name: values.text("name"),
      quantity: values.number("quantity"),
      pounds: values.number("pounds") ?? 0,
      state: values.text("state") as Item["state"],
      armor: armorOf(values),
      flexible: values.has("flexible"),
      db: values.number("db") ?? 0,
      notes: values.text("notes"),
    };
    if (!item) return send({ type: "add_item", character: character.id, ...fields }).then(onClose);
    // Somebody else may have changed the rest since the dialog opened.
    const was: Record<string, unknown> = { ...UNSTATED, ...item, armor: undefined };
    const changes = Object.entries(fields).filter(([name, value]) => value !== was[name]);
    if (!changes.length) return Promise.resolve(onClose());
    const edit = { character: character.id, item: item.name, ...Object.fromEntries(changes) };
    return send({ type: "edit_item", ...edit }).then(onClose);
  }

  function remove(name: string) {
    send({ type: "remove_item", character: character.id, item: name }).then(
      onClose,
      (failure: Error) => setError(failure.message),
    );
  }

  return (
    <Dialog title={item ? t`Edit ${{ name: item.name }}` : t`Add an item`} onClose={onClose}>
      <Form submit={t`Save`} onSubmit={save}>
        <Field
          label={t`Name`}
          name="name"
          hint={item ? undefined : t`For a weapon, add an attack of the same name afterwards.`}
          maxLength={100}
          defaultValue={item?.name}
          required
        />
        <div className="numbers">
          <Field
            label={t`How many`}
            name="quantity"
            type="number"
            min={item ? 0 : 1}
            defaultValue={item?.quantity ?? 1}
            required
          />
          <Field
            label={t`Pounds each`}
            name="pounds"
            type="number"
            min={0}
            step="any"
            defaultValue={item?.pounds}
          />
        </div>
        <SelectField label={t`It is`} name="state" defaultValue={item?.state ?? "carried"}>
          <option value="equipped">{t`equipped`}</option>
          <option value="carried">{t`carried`}</option>
          <option value="dropped">{t`dropped`}</option>
        </SelectField>
        <Field label={t`Notes`} name="notes" maxLength={1000} defaultValue={item?.notes} />
        <Fold title={t`Armor or shield`} open={Boolean(layer || item?.db)}>
          <div className="numbers counts">
            <Field label={t`DR`} name="dr" type="number" min={0} defaultValue={layer?.dr} />
            <Field
              label={t`Vs crushing`}
              name="cr"
              type="number"
              min={0}
              defaultValue={layer?.dr_against?.cr}
            />
            <Field
              label={t`Shield DB`}
              name="db"
              type="number"
              min={0}
              max={10}
              defaultValue={item?.db}
            />
          </div>
          <Check label={t`Flexible`} name="flexible" defaultChecked={item?.flexible} />
          <LocationPicker of={locations} chosen={covers} onChange={setCovers} />
        </Fold>
      </Form>
      {item && (
        <button className="quiet" onClick={() => remove(item.name)}>
          {t`Remove from the sheet`}
        </button>
      )}
      <Alert>{error}</Alert>
    </Dialog>
  );
}
