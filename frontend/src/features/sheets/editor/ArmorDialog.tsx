import { msg, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "react";
import type { Location } from "../../../api/schema.generated";
import { useTable } from "../../../live/table";
import { Dialog } from "../../../ui/Dialog";
import { Fold } from "../../../ui/Fold";
import { Check, Field, Form, SelectField, type Values } from "../../../ui/Form";
import { formatNumber } from "../../../ui/format";
import { LocationPicker } from "./LocationPicker";

const NUMBERS = [
  ["dr", msg`DR`, 0],
  ["ep", msg`Edge Protection`, 0],
  ["pd", msg`PD`, 0],
  ["graze_width", msg`Graze width`, 1],
] as const;

const SPLITS = {
  crushing: { label: msg`Vs crushing`, types: ["cr"] },
  cutting: { label: msg`Vs cutting`, types: ["cut"] },
  impaling: { label: msg`Vs impaling`, types: ["imp"] },
  piercing: { label: msg`Vs piercing`, types: ["pi-", "pi", "pi+", "pi++"] },
  burning: { label: msg`Vs burning`, types: ["burn", "tbb"] },
  corrosion: { label: msg`Vs corrosion`, types: ["cor"] },
};

function splitOf(values: Values): Record<string, number> | null {
  const split = Object.entries(SPLITS).flatMap(([name, { types }]) =>
    values.text(name) ? types.map((type) => [type, Number(values.text(name))] as const) : [],
  );
  return split.length || values.has("unsplit") ? Object.fromEntries(split) : null;
}

interface Props {
  character: number;
  locations: Location[];
  onClose(): void;
}

export function ArmorDialog({ character, locations, onClose }: Props) {
  const { send } = useTable();
  const [chosen, setChosen] = useState<string[]>([]);

  function save(values: Values) {
    if (!chosen.length) throw new Error(t`Choose the locations.`);
    const [flexible, multiplier] = [values.text("flexible"), values.text("multiplier")];
    return send({
      type: "edit_armor",
      character,
      locations: chosen,
      ...Object.fromEntries(NUMBERS.map(([key]) => [key, values.number(key)])),
      dr_against: splitOf(values),
      flexible: flexible ? flexible === "flexible" : null,
      graze_dr_multiplier: multiplier ? Number(multiplier) || null : undefined,
    }).then(onClose);
  }

  return (
    <Dialog title={t`Edit armor`} onClose={onClose}>
      <Form submit={t`Save`} onSubmit={save}>
        <LocationPicker
          of={locations}
          chosen={chosen}
          hint={({ dr = 0 }) => t`DR ${dr}`}
          onChange={setChosen}
        />
        <small>
          <Trans>
            What you leave blank stays as it is. PD counts only under its campaign setting.
          </Trans>
        </small>
        <div className="row fields">
          {NUMBERS.map(([key, label, min]) => (
            <Field key={key} label={t(label)} name={key} type="number" min={min} />
          ))}
        </div>
        <div className="row fields">
          <SelectField label={t`A graze multiplies DR by`} name="multiplier">
            <option value="" />
            <option value="rules">{t`What the rules say`}</option>
            {[1, 1.5, 2, 2.5, 3, 4].map((each) => (
              <option key={each} value={each}>
                {formatNumber(each)}
              </option>
            ))}
          </SelectField>
          <SelectField
            label={t({ message: "Make", context: "of armor: rigid or flexible" })}
            name="flexible"
          >
            <option value="" />
            <option value="rigid">{t`rigid`}</option>
            <option value="flexible">{t`flexible`}</option>
          </SelectField>
        </div>
        <Fold title={t`Split DR`}>
          <div className="numbers">
            {Object.entries(SPLITS).map(([name, { label }]) => (
              <Field key={name} label={t(label)} name={name} type="number" min={0} />
            ))}
          </div>
          <Check label={t`No split`} name="unsplit" />
        </Fold>
      </Form>
    </Dialog>
  );
}
