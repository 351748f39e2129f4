import { msg, t } from "@lingui/core/macro";
import { useCatalog } from "../../api/catalog";
import type { Poison } from "../../api/schema.generated";
import { Check, Field, SelectField, type Values } from "../../ui/Form";
import { verbatim } from "../../ui/labels";
import { NamedOptions, Options } from "../../ui/Options";
import { DAY, HOUR, MINUTE } from "../clock/durations";
import { type Exposure, useHazards } from "./exposure";
import type { FieldsProps } from "./HazardFields";

const OWN = "own";
const DOSES = [1, 2, 4, 8];
const UNITS = { 1: msg`seconds`, [MINUTE]: msg`minutes`, [HOUR]: msg`hours`, [DAY]: msg`days` };
const DELIVERIES = {
  follow_up: msg`On a blade or a fang`,
  swallowed: msg`Swallowed`,
  inhaled: msg`Breathed in`,
  contact: msg`Through the skin`,
  blood: msg`Through the blood`,
};
const SHARES = ["1/3", "1/2", "2/3"] as const;

interface Props extends FieldsProps {
  isOwn: boolean;
  setOwn(isOwn: boolean): void;
}

export function PoisonFields({ exposure, set, isOwn, setOwn }: Props) {
  const poisons = useHazards()?.poisons;

  function choose(id: string) {
    setOwn(id === OWN);
    if (id !== OWN) set({ poison: id as Exposure["poison"] });
  }

  return (
    <>
      <div className="row fields">
        <SelectField
          label={t`Which`}
          value={isOwn ? OWN : exposure.poison}
          onChange={({ target }) => choose(target.value)}
        >
          <NamedOptions of={poisons} />
          <option value={OWN}>{t`One of your own`}</option>
        </SelectField>
        <SelectField
          label={t`Doses`}
          value={exposure.doses}
          onChange={({ target }) => set({ doses: Number(target.value) as Exposure["doses"] })}
        >
          {DOSES.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </SelectField>
      </div>
      {isOwn && <OwnPoison />}
    </>
  );
}

function OwnPoison() {
  const conditions = useCatalog()?.conditions.map(({ entry, name }) => ({ id: entry, name }));
  return (
    <>
      <div className="row fields">
        <Field label={t`Name`} name="name" maxLength={100} required />
        <SelectField label={t`How it gets in`} name="delivery">
          <Options of={DELIVERIES} />
        </SelectField>
      </div>
      <div className="row fields">
        <Field
          label={t`HT modifier`}
          placeholder={t`no roll`}
          name="modifier"
          type="number"
          defaultValue={0}
        />
        <Field label={t`Damage`} name="damage" placeholder={verbatim("1d tox")} />
        <Field label={t`Cycles`} name="cycles" type="number" min={1} defaultValue={1} />
      </div>
      <div className="row fields">
        <Field label={t`Delay`} name="delay" type="number" min={0} defaultValue={0} />
        <SelectField label={t`Unit of the delay`} name="delay_unit" defaultValue={MINUTE}>
          <Options of={UNITS} />
        </SelectField>
      </div>
      <div className="row fields">
        <Field label={t`Between cycles`} name="every" type="number" min={1} defaultValue={1} />
        <SelectField label={t`Unit of the cycles`} name="every_unit" defaultValue={MINUTE}>
          <Options of={UNITS} />
        </SelectField>
      </div>
      <SelectField label={t`It also leaves`} name="condition">
        <option value="">{t`No condition`}</option>
        <NamedOptions of={conditions} />
      </SelectField>
      <div className="row fields">
        {SHARES.map((share) => (
          <Field key={share} label={t`DX at ${share} of HP`} name={share} type="number" max={0} />
        ))}
      </div>
      <Check label={t`It is a disease`} name="disease" />
    </>
  );
}

export function ownPoison(values: Values): Poison {
  const seconds = (name: string, usual: number) =>
    (values.number(name) ?? usual) * Number(values.text(`${name}_unit`));
  return {
    name: values.text("name"),
    delivery: values.text("delivery") as Poison["delivery"],
    modifier: values.number("modifier") ?? null,
    damage: values.text("damage"),
    cycles: values.number("cycles"),
    delay: seconds("delay", 0),
    every: seconds("every", 1),
    condition: values.text("condition"),
    stages: SHARES.map((at) => ({ at, dx: values.number(at) })).filter(({ dx }) => dx),
    disease: values.has("disease"),
  };
}
