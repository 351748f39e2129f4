import type { Stats } from "../../../api/schema.generated";
import { useTable } from "../../../live/table";
import { Dialog } from "../../../ui/Dialog";
import { Check, Field, Form, type Values } from "../../../ui/Form";
import { useOpenAdded } from "../Upload";
import { BodySelect } from "./ScoresDialog";
import { WeaponFields, weaponOf } from "./WeaponFields";

const NUMBERS = [
  ["st", "ST", "10"],
  ["dx", "DX", "10"],
  ["iq", "IQ", "10"],
  ["ht", "HT", "10"],
  ["hp", "HP", "ST"],
  ["dodge", "Dodge", "auto"],
  ["block", "Block", "none"],
  ["dr", "DR", "0"],
  ["tough_skin", "Tough Skin", "0"],
  ["toughness", "Toughness", "0"],
  ["sm", "SM", "0"],
] as const;
const TRAITS = ["Combat Reflexes", "High Pain Threshold"];
const WEAPONS = [1, 2];

const listed = (text: string) => text.split(/[,;]/).flatMap((each) => each.trim() || []);

function statsOf(values: Values): Stats {
  const weapons = WEAPONS.filter((n) => values.text(`weapon${n}`)).map((n) => weaponOf(values, n));
  return {
    name: values.text("name"),
    ...Object.fromEntries(NUMBERS.map(([key]) => [key, values.number(key)])),
    traits: [...values.all("traits"), ...listed(values.text("more"))],
    skills: listed(values.text("skills")),
    weapons,
    body: (values.text("body") || undefined) as Stats["body"],
  };
}

export function StatsDialog({ pc, onClose }: { pc?: boolean; onClose(): void }) {
  const { send } = useTable();
  const open = useOpenAdded();

  async function add(values: Values) {
    const [stats, count] = [statsOf(values), values.number("count")];
    const answer = await send({ type: "add_character", stats, count, kind: pc ? "pc" : null });
    onClose();
    if (pc) open(answer);
  }

  return (
    <Dialog title={pc ? "New character" : "Quick NPC"} onClose={onClose}>
      <Form submit="Add" onSubmit={add}>
        <div className="row fields">
          <Field label="Name" name="name" maxLength={100} required />
          {!pc && (
            <Field label="How many" name="count" type="number" min={1} max={50} defaultValue={1} />
          )}
          <BodySelect current="Humanoid" />
        </div>
        <small>
          {pc
            ? "Everything can be edited afterwards, on the sheet."
            : "Several are numbered mooks, who leave the campaign when their fight ends."}
        </small>
        <div className="numbers">
          {NUMBERS.map(([key, label, blank]) => (
            <Field key={key} label={label} name={key} type="number" placeholder={blank} />
          ))}
        </div>
        {WEAPONS.map((n) => (
          <WeaponFields key={n} n={n} />
        ))}
        <div className="row fields">
          <Field label="Skills" name="skills" placeholder="Acrobatics 12, Judo 13" />
          <Field label="More traits" name="more" placeholder="Extra Attack 1, Luck" />
        </div>
        <div className="row">
          {TRAITS.map((trait) => (
            <Check key={trait} label={trait} name="traits" value={trait} />
          ))}
        </div>
      </Form>
    </Dialog>
  );
}
