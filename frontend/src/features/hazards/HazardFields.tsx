import { msg, t } from "@lingui/core/macro";
import { Check, Field, SelectField } from "../../ui/Form";
import { Options } from "../../ui/Options";
import type { Exposure } from "./exposure";

export interface FieldsProps {
  exposure: Exposure;
  set(changes: Partial<Exposure>): void;
}

const FLAMES = {
  full: msg`In flames for a whole turn`,
  brief: msg`In flames for part of a turn`,
  alight: msg`Part of their clothes catch fire`,
  ablaze: msg`All their clothes catch fire`,
  doused: msg`Water puts the fire out`,
};
const AIR = {
  held: msg`Holding their breath`,
  none: msg`Suffocating`,
  drowning: msg`Drowning`,
  restored: msg`Breathing again`,
};
const EXERTION = {
  heavy: msg`Heavy, as in a fight`,
  mild: msg`Mild, as in walking`,
  none: msg`At rest`,
};

export function FallFields({ exposure, set }: FieldsProps) {
  return (
    <>
      <Field
        label={t`Yards`}
        name="yards"
        type="number"
        min={1}
        max={100000}
        required
        value={exposure.yards || ""}
        onChange={({ target }) => set({ yards: Number(target.value) })}
      />
      <div className="row">
        <Check
          label={t`Hard ground`}
          hint={t`Not water, snow or hay.`}
          checked={exposure.hard}
          onChange={({ target }) => set({ hard: target.checked })}
        />
        <Check
          label={t`Free to land well`}
          hint={t`Acrobatics and Catfall count.`}
          checked={exposure.controlled}
          onChange={({ target }) => set({ controlled: target.checked })}
        />
        <Check
          label={t`Diving`}
          hint={t`Faster, in a very long fall.`}
          checked={exposure.diving}
          onChange={({ target }) => set({ diving: target.checked })}
        />
      </div>
    </>
  );
}

export function FireFields({ exposure, set }: FieldsProps) {
  return (
    <SelectField
      label={t`What happens`}
      value={exposure.flames}
      onChange={({ target }) => set({ flames: target.value as Exposure["flames"] })}
    >
      <Options of={FLAMES} />
    </SelectField>
  );
}

export function AirFields({ exposure, set }: FieldsProps) {
  return (
    <>
      <SelectField
        label={t`What happens`}
        value={exposure.air}
        onChange={({ target }) => set({ air: target.value as Exposure["air"] })}
      >
        <Options of={AIR} />
      </SelectField>
      {exposure.air === "held" && (
        <>
          <SelectField
            label={t`Exertion`}
            value={exposure.exertion}
            onChange={({ target }) => set({ exertion: target.value as Exposure["exertion"] })}
          >
            <Options of={EXERTION} />
          </SelectField>
          <Check
            label={t`Took a deep breath`}
            hint={t`Without one, it lasts half as long.`}
            checked={exposure.deep_breath}
            onChange={({ target }) => set({ deep_breath: target.checked })}
          />
        </>
      )}
    </>
  );
}
