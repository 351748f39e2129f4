import { msg, t } from "@lingui/core/macro";
import type { Attack, EditAttack } from "../../api/schema.generated";
import { Check, Field, SelectField, type Values } from "../../ui/Form";
import { Options } from "../../ui/Options";

const ABILITIES = { binding: msg`A Binding`, telekinesis: msg`Telekinesis` };

export const isAbility = (tag: string) => tag in ABILITIES;

export function beamOf(values: Values, { tags = [] }: Attack): Partial<EditAttack> {
  const ability = values.all("ability").filter(Boolean) as typeof tags;
  return {
    beam: values.has("beam"),
    power: values.text("power").trim(),
    opposes: values
      .text("opposes")
      .split(",")
      .map((each) => each.trim())
      .filter(Boolean),
    talent: values.number("talent") ?? 0,
    fp_cost: values.number("fp_cost") ?? 0,
    levels: values.number("levels") ?? 0,
    equivalent_dice: values.text("equivalent_dice").trim(),
    tags: [...tags.filter((each) => !isAbility(each)), ...ability],
  };
}

export function BeamFields({ from }: { from: Attack }) {
  const count = (label: string, name: "talent" | "fp_cost" | "levels") => (
    <Field label={label} name={name} type="number" min={0} defaultValue={from[name] || ""} />
  );
  return (
    <>
      <Check
        label={t`It is a beam`}
        hint={t`It can Power Parry another beam, and be Power Parried.`}
        name="beam"
        defaultChecked={from.beam}
      />
      <div className="row fields">
        <Field
          label={t`Power`}
          name="power"
          placeholder={t`any`}
          maxLength={40}
          defaultValue={from.power}
        />
        <Field label={t`Also opposes`} name="opposes" defaultValue={from.opposes?.join(", ")} />
      </div>
      <div className="row fields">
        {count(t`Talent`, "talent")}
        {count(t`FP for each use`, "fp_cost")}
      </div>
      <div className="row fields">
        <SelectField label={t`Ability`} name="ability" defaultValue={from.tags?.find(isAbility)}>
          <option value="">{t`As its damage says`}</option>
          <Options of={ABILITIES} />
        </SelectField>
        {count(t`Levels, or ST`, "levels")}
      </div>
      <Field
        label={t`Equivalent dice`}
        hint={t`What an Affliction or a Binding counts as against other beams (Powers p. 168).`}
        name="equivalent_dice"
        defaultValue={from.equivalent_dice}
      />
    </>
  );
}
