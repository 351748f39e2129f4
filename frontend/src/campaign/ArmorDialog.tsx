import type { Location } from "../api/schema.generated";
import { useTable } from "../live/table";
import { Dialog } from "../ui/Dialog";
import { Check, Field, Form, Select, type Values } from "../ui/Form";

const NUMBERS = [
  ["dr", "DR", 0],
  ["ep", "Edge Protection", 0],
  ["pd", "PD", 0],
  ["graze_width", "Graze width", 1],
] as const;

interface Props {
  character: number;
  locations: Location[];
  onClose(): void;
}

export function ArmorDialog({ character, locations, onClose }: Props) {
  const { send } = useTable();

  function save(values: Values) {
    const chosen = values.all("locations");
    if (!chosen.length) throw new Error("Choose the locations.");
    const [flexible, multiplier] = [values.text("flexible"), values.text("multiplier")];
    return send({
      type: "edit_armor",
      character,
      locations: chosen,
      ...Object.fromEntries(NUMBERS.map(([key]) => [key, values.number(key)])),
      flexible: flexible ? flexible === "flexible" : null,
      graze_dr_multiplier: multiplier ? Number(multiplier) || null : undefined,
    }).then(onClose);
  }

  return (
    <Dialog title="Edit armor" onClose={onClose}>
      <Form submit="Save" onSubmit={save}>
        <div className="numbers places">
          {locations.map(({ id, name, dr = 0, natural_dr = 0 }) => (
            <Check
              key={id}
              label={name}
              name="locations"
              value={id}
              defaultChecked={dr > natural_dr}
            />
          ))}
        </div>
        <small>
          What you leave blank stays as it is. PD counts only under its campaign setting.
        </small>
        <div className="row fields">
          {NUMBERS.map(([key, label, min]) => (
            <Field key={key} label={label} name={key} type="number" min={min} />
          ))}
        </div>
        <div className="row fields">
          <Select label="A graze multiplies DR by" name="multiplier">
            <option value="" />
            <option value="rules">What the rules say</option>
            {[1, 1.5, 2, 2.5, 3, 4].map((each) => (
              <option key={each}>{each}</option>
            ))}
          </Select>
          <Select label="Make" name="flexible">
            <option value="" />
            <option>rigid</option>
            <option>flexible</option>
          </Select>
        </div>
      </Form>
    </Dialog>
  );
}
