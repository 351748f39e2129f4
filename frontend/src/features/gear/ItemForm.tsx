import { t } from "@lingui/core/macro";
import { type ComponentProps, useId, useState } from "react";
import type { AddItem, Item } from "../../api/schema.generated";
import { Fold } from "../../ui/Fold";
import { Check, Field, Form, SelectField, type Values } from "../../ui/Form";
import { LocationPicker } from "../sheets/editor/LocationPicker";
import { ConsumableNames } from "./ConsumableNames";

export type ItemFields = Omit<AddItem, "type" | "character" | "alone">;

interface Props {
  of?: { item: Item; covers: string[] };
  locations: ComponentProps<typeof LocationPicker>["of"];
  /** It is nobody's, and so neither equipped nor dropped. */
  loose?: boolean;
  onAdd(fields: ItemFields): Promise<unknown>;
  onEdit(changes: Partial<ItemFields>): Promise<unknown>;
  onDone(): void;
}

/** What the server leaves out of an item. */
const UNSTATED = {
  quantity: 1,
  pounds: 0,
  value: 0,
  state: "carried",
  flexible: false,
  db: 0,
  notes: "",
  works_as: "",
};

export function ItemForm({ of, locations, loose, onAdd, onEdit, onDone }: Props) {
  const item = of?.item;
  const layer = item?.armor?.[0];
  const [covers, setCovers] = useState(of?.covers ?? []);
  const [coveredAtFirst] = useState(covers);
  const known = useId();

  /** Untouched, it keeps whatever a file gave it that this form cannot show. */
  function armorOf(values: Values) {
    const [dr, cr] = [values.number("dr"), values.number("cr")];
    const split = { ...layer?.dr_against };
    if (dr === layer?.dr && cr === split.cr && (!layer || covers === coveredAtFirst)) return;
    if (cr === undefined) delete split.cr;
    else split.cr = cr;
    return { dr: dr ?? 0, locations: covers, dr_against: dr ? split : {} };
  }

  async function save(values: Values) {
    const fields: ItemFields = {
      name: values.text("name"),
      quantity: values.number("quantity"),
      pounds: values.number("pounds") ?? 0,
      value: values.number("value") ?? 0,
      ...(loose ? {} : { state: values.text("state") as Item["state"] }),
      armor: armorOf(values),
      flexible: values.has("flexible"),
      db: values.number("db") ?? 0,
      notes: values.text("notes"),
      works_as: values.text("works_as"),
    };
    // Somebody else may have changed the rest since the dialog opened.
    const was: Record<string, unknown> = { ...UNSTATED, ...item, armor: undefined };
    const changes = Object.entries(fields).filter(([name, value]) => value !== was[name]);
    if (!item) await onAdd(fields);
    else if (changes.length) await onEdit(Object.fromEntries(changes));
    onDone();
  }

  const amount = (label: string, name: "pounds" | "value") => (
    <Field label={label} name={name} type="number" min={0} step="any" defaultValue={item?.[name]} />
  );
  const hint = loose
    ? t`Pick a potion or a scroll, or type anything. Weapons come from an equipment file.`
    : t`Pick a potion or a scroll, or type anything. For a weapon, add an attack of the same name afterwards.`;

  return (
    <Form submit={t`Save`} onSubmit={save}>
      <ConsumableNames id={known} />
      <Field
        label={t`Name`}
        name="name"
        list={known}
        hint={item ? undefined : hint}
        maxLength={100}
        defaultValue={item?.name}
        required
      />
      <div className="numbers counts">
        <Field
          label={t`How many`}
          name="quantity"
          type="number"
          min={item && !loose ? 0 : 1}
          defaultValue={item?.quantity ?? 1}
          required
        />
        {amount(t`Pounds each`, "pounds")}
        {amount(t`$ each`, "value")}
      </div>
      {!loose && (
        <SelectField label={t`It is`} name="state" defaultValue={item?.state ?? "carried"}>
          <option value="equipped">{t`equipped`}</option>
          <option value="carried">{t`carried`}</option>
          <option value="dropped">{t`dropped`}</option>
        </SelectField>
      )}
      <Field label={t`Notes`} name="notes" maxLength={1000} defaultValue={item?.notes} />
      <Fold title={t`Potion or spell`} open={Boolean(item?.works_as)}>
        <Field
          label={t`Works as`}
          name="works_as"
          list={known}
          hint={t`After a scroll, add “(charged)” if it brings its own energy, and “(universal)” if anyone can use it.`}
          maxLength={100}
          defaultValue={item?.works_as}
        />
      </Fold>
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
  );
}
