import { useState } from "react";
import type { Location } from "../../../api/schema.generated";
import { useTable } from "../../../live/table";
import { Dialog } from "../../../ui/Dialog";
import { Fold } from "../../../ui/Fold";
import { Check, Field, Form, SelectField, type Values } from "../../../ui/Form";
import { LocationPicker } from "./LocationPicker";

const NUMBERS = [
  ["dr", "DR", 0],
  ["ep", "Edge Protection", 0],
  ["pd", "PD", 0],
  ["graze_width", "Graze width", 1],
] as const;

const SPLITS = {
  crushing: ["cr"],
  cutting: ["cut"],
  impaling: ["imp"],
  piercing: ["pi-", "pi", "pi+", "pi++"],
  burning: ["burn", "tbb"],
  corrosion: ["cor"],
};

function splitOf(values: Values): Record<string, number> | null {
  const split = Object.entries(SPLITS).flatMap(([name, types]) =>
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
    if (!chosen.length) throw new Error("Choose the locations.");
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
    <Dialog title="Edit armor" onClose={onClose}>
      <Form submit="Save" onSubmit={save}>
        <LocationPicker
          of={locations}
          chosen={chosen}
          hint={({ dr }) => `DR ${dr}`}
          onChange={setChosen}
        />
        <small>
          What you leave blank stays as it is. PD counts only under its campaign setting.
        </small>
        <div className="row fields">
          {NUMBERS.map(([key, label, min]) => (
            <Field key={key} label={label} name={key} type="number" min={min} />
          ))}
        </div>
        <div className="row fields">
          <SelectField label="A graze multiplies DR by" name="multiplier">
            <option value="" />
            <option value="rules">What the rules say</option>
            {[1, 1.5, 2, 2.5, 3, 4].map((each) => (
              <option key={each}>{each}</option>
            ))}
          </SelectField>
          <SelectField label="Make" name="flexible">
            <option value="" />
            <option>rigid</option>
            <option>flexible</option>
          </SelectField>
        </div>
        <Fold title="Split DR">
          <div className="numbers">
            {Object.keys(SPLITS).map((name) => (
              <Field key={name} label={`Vs ${name}`} name={name} type="number" min={0} />
            ))}
          </div>
          <Check label="No split" name="unsplit" />
        </Fold>
      </Form>
    </Dialog>
  );
}
