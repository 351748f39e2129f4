import { msg, t } from "@lingui/core/macro";
import type { Stats } from "../../../api/schema.generated";
import { useTable } from "../../../live/table";
import { Dialog } from "../../../ui/Dialog";
import { Check, Field, Form, type Values } from "../../../ui/Form";
import { translated, verbatim } from "../../../ui/labels";
import { itemsOf } from "../traitWords";
import { useOpenAdded } from "../Upload";
import { BodySelect } from "./ScoresDialog";
import { WeaponFields, weaponOf } from "./WeaponFields";

/** Each field's label, and what a blank counts as. */
const NUMBERS = [
  ["st", msg`ST`, 10],
  ["dx", msg`DX`, 10],
  ["iq", msg`IQ`, 10],
  ["ht", msg`HT`, 10],
  ["hp", msg`HP`, msg`ST`],
  ["dodge", msg`Dodge`, msg`auto`],
  ["block", msg`Block`, msg`none`],
  ["dr", msg`DR`, 0],
  ["tough_skin", msg`Tough Skin`, 0],
  ["toughness", msg`Toughness`, 0],
  ["sm", msg`SM`, 0],
] as const;
/** By the names that the rules know. */
const TRAITS = {
  "Combat Reflexes": msg`Combat Reflexes`,
  "High Pain Threshold": msg`High Pain Threshold`,
};
const WEAPONS = [1, 2];

const listed = (text: string) => itemsOf(text, ",;");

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
    <Dialog title={pc ? t`New character` : t`Quick NPC`} onClose={onClose}>
      <Form submit={t`Add`} onSubmit={add}>
        <div className="row fields">
          <Field label={t`Name`} name="name" maxLength={100} required />
          {!pc && (
            <Field
              label={t`How many`}
              name="count"
              type="number"
              min={1}
              max={50}
              defaultValue={1}
            />
          )}
          <BodySelect />
        </div>
        <small>
          {pc
            ? t`Everything can be edited afterwards, on the sheet.`
            : t`Several are numbered mooks, who leave the campaign when their fight ends.`}
        </small>
        <div className="numbers">
          {NUMBERS.map(([key, label, blank]) => (
            <Field
              key={key}
              label={t(label)}
              name={key}
              type="number"
              placeholder={typeof blank === "number" ? String(blank) : t(blank)}
            />
          ))}
        </div>
        {WEAPONS.map((n) => (
          <WeaponFields key={n} n={n} />
        ))}
        <div className="row fields">
          <Field label={t`Skills`} name="skills" placeholder={verbatim("Acrobatics 12, Judo 13")} />
          <Field
            label={t`More traits`}
            name="more"
            placeholder={verbatim("Extra Attack 1, Luck")}
          />
        </div>
        <div className="row">
          {Object.entries(translated(TRAITS)).map(([trait, label]) => (
            <Check key={trait} label={label} name="traits" value={trait} />
          ))}
        </div>
      </Form>
    </Dialog>
  );
}
