import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { Weapon } from "../../../api/schema.generated";
import { Field, SelectField, type Values } from "../../../ui/Form";
import { verbatim } from "../../../ui/labels";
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
  const label = n ? t`Weapon ${{ number: n }}` : t`Weapon`;
  const isBegun = Boolean(skill || damage.trim());
  return (
    <fieldset className="stack" aria-label={label}>
      <div className="weapon">
        <Field label={label} name={`weapon${n}`} maxLength={100} required={!n || isBegun} />
        <Field
          label={t`Skill`}
          name={`skill${n}`}
          type="number"
          placeholder="12"
          onChange={({ target }) => setSkill(target.value)}
        />
        <Field
          label={t`Damage`}
          name={`damage${n}`}
          placeholder={verbatim("sw+1 cut")}
          onChange={({ target }) => setDamage(target.value)}
        />
        <SelectField
          label={t`Kind`}
          name={`delivery${n}`}
          onChange={({ target }) => setDelivery(target.value)}
        >
          <option value="">{t`By its name`}</option>
          <Deliveries />
          <option value="beam">{t`Power beam`}</option>
        </SelectField>
      </div>
      {delivery && delivery !== "melee" && <ColumnFields prefix={`${n}.`} ranged />}
    </fieldset>
  );
}

export function Deliveries() {
  return (
    <>
      <option value="melee">{t`Melee`}</option>
      <option value="thrown">{t`Thrown`}</option>
      <option value="missile">{t`Bow, sling`}</option>
      <option value="shot">{t`Gun, ray`}</option>
    </>
  );
}
