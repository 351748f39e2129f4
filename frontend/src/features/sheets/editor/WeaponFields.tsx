import { useState } from "react";
import type { Weapon } from "../../../api/schema.generated";
import { Field, SelectField, type Values } from "../../../ui/Form";
import { ColumnFields, columnsOf } from "./ColumnFields";

export function weaponOf(values: Values, n: number | ""): Weapon {
  const kind = values.text(`delivery${n}`);
  return {
    name: values.text(`weapon${n}`),
    skill: values.number(`skill${n}`) ?? 12,
    damage: values.text(`damage${n}`),
    ...(kind === "beam"
      ? { delivery: "shot", beam: true, hands: 0 }
      : { delivery: (kind || undefined) as Weapon["delivery"] }),
    ...columnsOf(values, `${n}.`),
  };
}

export function WeaponFields({ n }: { n: number | "" }) {
  const [delivery, setDelivery] = useState("");
  const [skill, setSkill] = useState("");
  const [damage, setDamage] = useState("");
  const isBegun = Boolean(skill || damage.trim());
  return (
    <fieldset className="stack" aria-label={`Weapon ${n}`.trim()}>
      <div className="weapon">
        <Field
          label={`Weapon ${n}`.trim()}
          name={`weapon${n}`}
          maxLength={100}
          required={!n || isBegun}
        />
        <Field
          label="Skill"
          name={`skill${n}`}
          type="number"
          placeholder="12"
          onChange={({ target }) => setSkill(target.value)}
        />
        <Field
          label="Damage"
          name={`damage${n}`}
          placeholder="sw+1 cut"
          onChange={({ target }) => setDamage(target.value)}
        />
        <SelectField
          label="Kind"
          name={`delivery${n}`}
          onChange={({ target }) => setDelivery(target.value)}
        >
          <option value="">By its name</option>
          <Deliveries />
          <option value="beam">Power beam</option>
        </SelectField>
      </div>
      {delivery && delivery !== "melee" && <ColumnFields prefix={`${n}.`} ranged />}
    </fieldset>
  );
}

export function Deliveries() {
  return (
    <>
      <option value="melee">Melee</option>
      <option value="thrown">Thrown</option>
      <option value="missile">Bow, sling</option>
      <option value="shot">Gun, ray</option>
    </>
  );
}
