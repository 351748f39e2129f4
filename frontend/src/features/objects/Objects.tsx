import { msg, t } from "@lingui/core/macro";
import { useState } from "react";
import type { AddObject } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Check, Field, Form, SelectField, type Values } from "../../ui/Form";
import type { Hex } from "../maps/geometry";

const KINDS = {
  door: { title: msg`A wooden door or wall`, name: msg`Door` },
  solid: { title: msg`A solid thing, such as a chest`, name: msg`Chest` },
  machine: { title: msg`A machine`, name: msg`Machine` },
};
const MATERIALS = {
  wood: msg`Wood (DR 2)`,
  plastic: msg`Plastic (DR 2)`,
  gun: msg`As a gun or an axe (DR 4)`,
  metal: msg`Solid metal (DR 6)`,
  steel_plate: msg`Quarter-inch steel (DR 14)`,
};

interface Props {
  hex?: Hex;
  onDone(): void;
}

/** The GM's form for an object. Unless it is for one `hex`, it lists those in the scene too. */
export default function Objects({ hex, onDone }: Props) {
  const { state, busy, send, act, change } = useTable();
  const [kind, setKind] = useState<keyof typeof KINDS>("door");
  const things = Object.values(state.characters).filter((each) => each.inanimate && !hex);

  const add = (values: Values) =>
    send({
      type: "add_object",
      name: values.text("name") || t(KINDS[kind].name),
      inches: values.number("inches"),
      pounds: values.number("pounds"),
      material: (values.text("material") || undefined) as AddObject["material"],
      machine: kind === "machine",
      dr: values.number("dr"),
      hp: values.number("hp"),
      sm: values.number("sm"),
      hidden: values.has("hidden"),
      hex,
    }).then(onDone);

  return (
    <div className="stack">
      {things.map(({ id, name, numbers, down }) => (
        <div key={id} className="row">
          <bdi className="grow">{name}</bdi>
          {numbers && numbers.hp <= 0 && !down && (
            <button
              disabled={busy}
              onClick={() => {
                act({ type: "strain_object", character: id });
                onDone();
              }}
            >
              {t`In use: roll HT`}
            </button>
          )}
          <button
            disabled={busy}
            aria-label={t`Remove ${name}`}
            onClick={() => change({ type: "remove_character", character: id })}
          >
            {t`Remove`}
          </button>
        </div>
      ))}
      <SelectField
        label={t`Kind of object`}
        value={kind}
        onChange={(event) => setKind(event.target.value as typeof kind)}
      >
        {Object.entries(KINDS).map(([key, { title }]) => (
          <option key={key} value={key}>
            {t(title)}
          </option>
        ))}
      </SelectField>
      <Form submit={t`Add the object`} onSubmit={add}>
        <Field
          label={t`Name of the object`}
          name="name"
          placeholder={t(KINDS[kind].name)}
          maxLength={100}
        />
        {kind === "door" ? (
          <Field
            label={t`Inches thick`}
            name="inches"
            type="number"
            min={1}
            max={120}
            defaultValue={2}
            required
          />
        ) : (
          <div className="row fields">
            <Field label={t`Pounds`} name="pounds" type="number" min={0.01} step="any" />
            <SelectField label={t`Material`} name="material">
              {Object.entries(MATERIALS).map(([key, title]) => (
                <option key={key} value={key}>
                  {t(title)}
                </option>
              ))}
            </SelectField>
          </div>
        )}
        <div className="row fields">
          <Field label={t`DR`} name="dr" type="number" min={0} placeholder={t`by the book`} />
          <Field label={t`HP`} name="hp" type="number" min={1} placeholder={t`by the book`} />
          <Field label={t`SM`} name="sm" type="number" min={-20} max={20} placeholder="0" />
        </div>
        <Check label={t`Hidden from the players`} name="hidden" />
      </Form>
    </div>
  );
}
