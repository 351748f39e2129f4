import { useState } from "react";
import type { CharacterView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { Fold } from "../../ui/Fold";
import { Check, Field, Form, SelectField, type Values } from "../../ui/Form";
import { spaced } from "../../ui/words";
import { Effects } from "../effects/Effects";
import { HideSwitch } from "../encounters/HideSwitch";
import { Holds } from "../grappling/Holds";
import { SheetButtons } from "../sheets/SheetButtons";
import { Collision, Damage } from "./DamageForms";
import { POSTURES } from "./words";

const CONDITIONS = [
  "stunned",
  "mentally_stunned",
  "unconscious",
  "mortally_wounded",
  "dead",
] as const;

interface Props {
  character: CharacterView;
  onClose(): void;
}

export function AdjustDialog(props: Props) {
  const { id, name, effects } = props.character;
  return (
    <Dialog title={name} onClose={props.onClose}>
      <div className="row parts lead">
        <SheetButtons of={props.character} />
        <HideSwitch of={props.character} />
      </div>
      <Fold title="Set numbers and conditions" name="adjust" open>
        <Adjustment {...props} />
      </Fold>
      <Fold title="Damage" note="through armor, with its rolls" name="adjust">
        <Damage {...props} />
      </Fold>
      <Fold title="Collision" name="adjust">
        <Collision {...props} />
      </Fold>
      <Fold title="Effects" note={effects.map(({ name }) => name).join(", ")} name="adjust">
        <Effects effects={effects} characters={[id]} onPlaced={props.onClose} />
      </Fold>
      <Holds character={props.character} />
    </Dialog>
  );
}

function Adjustment({ character, onClose }: Props) {
  const { send } = useTable();
  // Only what the GM changes is sent, so a wound that lands meanwhile is not wiped out.
  const [{ id, numbers, controls, posture, conditions }] = useState(character);

  async function adjust(values: Values) {
    const change = (name: string, from?: number | null) =>
      (values.number(name) ?? from ?? 0) - (from ?? 0);
    const wanted = (condition: string) => values.all("conditions").includes(condition);
    const chosen = values.text("posture") as CharacterView["posture"];
    await send({
      type: "adjust",
      character: id,
      hp: change("hp", numbers?.hp),
      fp: change("fp", numbers?.fp),
      toughness: values.number("toughness"),
      posture: chosen === posture ? null : chosen,
      add: CONDITIONS.filter((each) => wanted(each) && !conditions.includes(each)),
      remove: CONDITIONS.filter((each) => !wanted(each) && conditions.includes(each)),
      reason: values.text("reason"),
    });
    onClose();
  }

  return (
    <Form submit="Apply" onSubmit={adjust}>
      <div className="row fields">
        <Field
          label={`HP of ${numbers?.max_hp}`}
          name="hp"
          type="number"
          defaultValue={numbers?.hp}
        />
        {typeof numbers?.fp === "number" && (
          <Field
            label={`FP of ${numbers.max_fp}`}
            name="fp"
            type="number"
            defaultValue={numbers.fp}
          />
        )}
        <Field
          label="Toughness"
          name="toughness"
          type="number"
          min={0}
          defaultValue={controls?.bought_toughness}
        />
        <SelectField label="Posture" name="posture" defaultValue={posture}>
          {POSTURES.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </SelectField>
      </div>
      <div className="row">
        {CONDITIONS.map((each) => (
          <Check
            key={each}
            label={spaced(each)}
            name="conditions"
            value={each}
            defaultChecked={conditions.includes(each)}
          />
        ))}
      </div>
      <Field label="Reason" name="reason" placeholder="healing potion" maxLength={200} />
    </Form>
  );
}
