import { useState } from "react";
import type { Stats, Weapon } from "../api/schema.generated";
import { useTable } from "../live/table";
import { Dialog } from "../ui/Dialog";
import { Check, Field, Form, Select, type Values } from "../ui/Form";
import { ColumnFields, columnsOf } from "./ColumnFields";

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
  const weapons = WEAPONS.filter((n) => values.text(`weapon${n}`)).map((n) => ({
    name: values.text(`weapon${n}`),
    skill: values.number(`skill${n}`) ?? 12,
    damage: values.text(`damage${n}`),
    delivery: values.text(`delivery${n}`) as Weapon["delivery"],
    ...columnsOf(values, `${n}.`),
  }));
  return {
    name: values.text("name"),
    ...Object.fromEntries(NUMBERS.map(([key]) => [key, values.number(key)])),
    traits: [...values.all("traits"), ...listed(values.text("more"))],
    skills: listed(values.text("skills")),
    weapons,
  };
}

export function StatsDialog({ onClose }: { onClose(): void }) {
  const { send } = useTable();

  async function add(values: Values) {
    await send({ type: "add_character", stats: statsOf(values), count: values.number("count") });
    onClose();
  }

  return (
    <Dialog title="Quick NPC" onClose={onClose}>
      <Form submit="Add" onSubmit={add}>
        <div className="row fields">
          <Field label="Name" name="name" maxLength={100} required />
          <Field label="How many" name="count" type="number" min={1} max={50} defaultValue={1} />
        </div>
        <small>Several are numbered mooks, who leave the campaign when their fight ends.</small>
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

function WeaponFields({ n }: { n: number }) {
  const [delivery, setDelivery] = useState("melee");
  return (
    <fieldset className="stack" aria-label={`Weapon ${n}`}>
      <div className="weapon">
        <Field label={`Weapon ${n}`} name={`weapon${n}`} />
        <Field label="Skill" name={`skill${n}`} type="number" placeholder="12" />
        <Field label="Damage" name={`damage${n}`} placeholder="sw+1 cut" />
        <Select
          label="Kind"
          name={`delivery${n}`}
          onChange={({ target }) => setDelivery(target.value)}
        >
          <option value="melee">Melee</option>
          <option value="thrown">Thrown</option>
          <option value="missile">Bow, sling</option>
          <option value="shot">Gun, beam</option>
        </Select>
      </div>
      {delivery !== "melee" && <ColumnFields prefix={`${n}.`} ranged />}
    </fieldset>
  );
}
