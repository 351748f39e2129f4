import { useState } from "react";
import { useCatalog } from "../../../api/catalog";
import type { CharacterView, EditSheet, Sheet } from "../../../api/schema.generated";
import { useTable } from "../../../live/table";
import { Dialog } from "../../../ui/Dialog";
import { Check, Field, Form, SelectField, type Values } from "../../../ui/Form";

const NUMBERS = {
  st: "ST",
  dx: "DX",
  iq: "IQ",
  ht: "HT",
  hp: "HP",
  fp: "FP",
  will: "Will",
  per: "Per",
  basic_speed: "Basic Speed",
  basic_move: "Basic Move",
  dodge: "Dodge",
  db: "Shield DB",
  toughness: "Toughness",
  sm: "SM",
  tech_level: "TL",
} as const;
const LOADS = ["None", "Light", "Medium", "Heavy", "Extra-heavy"];

interface Props {
  character: CharacterView;
  sheet: Sheet;
  onClose(): void;
}

export function ScoresDialog({ character, sheet, onClose }: Props) {
  const { send } = useTable();
  // As it was opened, so that what someone else changes meanwhile is not changed back.
  const [was] = useState({
    ...sheet,
    name: character.name,
    toughness: character.controls?.bought_toughness,
  });

  function save(values: Values) {
    const typed = {
      ...Object.fromEntries(Object.keys(NUMBERS).map((key) => [key, values.number(key) ?? null])),
      ...Object.fromEntries(["name", "thrust", "swing"].map((key) => [key, values.text(key)])),
      encumbrance: values.number("encumbrance"),
      tolerance: values.text("tolerance") || null,
      male: values.has("male"),
    };
    // Only what was changed is sent, so that the rest follows it.
    const changes = Object.entries(typed).filter(
      ([key, value]) => value !== was[key as keyof Sheet],
    );
    const body = (values.text("body") || null) as EditSheet["body"];
    return send({
      type: "edit_sheet",
      character: character.id,
      body,
      ...Object.fromEntries(changes),
    }).then(onClose);
  }

  return (
    <Dialog title="Edit attributes" onClose={onClose}>
      <Form submit="Save" onSubmit={save}>
        <Field label="Name" name="name" defaultValue={was.name} maxLength={100} required />
        <div className="numbers">
          {Object.entries(NUMBERS).map(([key, label]) => (
            <Field
              key={key}
              label={label}
              name={key}
              type="number"
              step={key === "basic_speed" ? "any" : 1}
              defaultValue={was[key as keyof typeof NUMBERS] ?? ""}
            />
          ))}
          <Field label="Thrust" name="thrust" defaultValue={sheet.thrust} />
          <Field label="Swing" name="swing" defaultValue={sheet.swing} />
        </div>
        <small>
          What you leave alone follows what it is based on: HP follow ST, and Dodge follows Basic
          Speed and DB. Skills and attacks stay as they are.
        </small>
        <div className="row fields">
          <SelectField label="Encumbrance" name="encumbrance" defaultValue={sheet.encumbrance}>
            {LOADS.map((load, level) => (
              <option key={load} value={level}>
                {load}
              </option>
            ))}
          </SelectField>
          <SelectField
            label="Injury Tolerance"
            name="tolerance"
            defaultValue={sheet.tolerance ?? ""}
          >
            <option value="">None</option>
            <option value="unliving">Unliving</option>
            <option value="homogenous">Homogenous</option>
            <option value="diffuse">Diffuse</option>
          </SelectField>
          <BodySelect current={sheet.body.name} />
        </div>
        <Check
          label="Male"
          hint="For blows to the groin."
          name="male"
          defaultChecked={sheet.male}
        />
      </Form>
    </Dialog>
  );
}

export function BodySelect({ current }: { current: string }) {
  const bodies = Object.entries(useCatalog()?.bodies ?? {});
  return (
    <SelectField label="Body" name="body">
      <option value="">{current}</option>
      {bodies.map(
        ([plan, name]) =>
          name !== current && (
            <option key={plan} value={plan}>
              {name}
            </option>
          ),
      )}
    </SelectField>
  );
}
