import { msg, t } from "@lingui/core/macro";
import { useRef, useState } from "react";
import type { Attack, EditAttack, Rider } from "../../../api/schema.generated";
import { useTable } from "../../../live/table";
import { type Closable, Dialog } from "../../../ui/Dialog";
import { Fold } from "../../../ui/Fold";
import { Check, Field, Form, SelectField, type Values } from "../../../ui/Form";
import { commaList } from "../../../ui/format";
import { translated, verbatim } from "../../../ui/labels";
import { BeamFields, beamOf, isAbility } from "../../beams/BeamFields";
import { AreaFields, areaOf } from "../../blasts/AreaFields";
import { EffectFields, effectOf, ResistanceFields, resistanceOf } from "../../effects/EffectFields";
import { SourceFields, sourceName, sourcesOf } from "../../injury/Sources";
import { ColumnFields, columnsOf } from "./ColumnFields";
import { PowerFields, powerOf, powerText } from "./PowerFields";
import { Deliveries } from "./WeaponFields";

const TAGS = {
  kick: msg`Kick`,
  bite: msg`Bite`,
  flail: msg`Flail`,
  small: msg`Small`,
  flask: msg`Flask`,
  molotov: msg`Molotov`,
  net: msg`Net`,
  lasso: msg`Lasso`,
  bolas: msg`Bolas`,
  grapple: msg`Grapples`,
  cheap: msg`Cheap`,
  sturdy: msg`Fine or magic`,
  very_fine: msg`Very fine`,
};

const TRAITS = {
  swung: msg`Swung`,
  unarmed: msg`Unarmed`,
  fencing: msg`Fencing`,
  unbalanced: msg`Unbalanced`,
  offered: msg`Offered at the table`,
} as const;

interface Props {
  character: number;
  attack: Attack;
  onClose(): void;
}

export function AttackDialog({ character, attack, onClose }: Props) {
  const { send } = useTable();
  const dialog = useRef<Closable>(null);
  // Each fold is saved by itself, and another may still have unsaved work.
  const edit = (changes: Partial<EditAttack>) =>
    send({ ...changes, type: "edit_attack", character, attack: attack.id }).then(() =>
      dialog.current?.close(),
    );

  const [was] = useState(attack);
  const name = attack.title || attack.name;
  const [delivery, setDelivery] = useState(attack.delivery);
  // Left alone, Parry and Block follow the skill.
  const defense = (values: Values, key: "parry" | "block") =>
    (values.number(key) ?? null) === was[key] ? null : (values.number(key) ?? 0);
  const save = (values: Values) =>
    edit({
      delivery,
      parry: defense(values, "parry"),
      block: defense(values, "block"),
      quantity: values.number("quantity") ?? 0,
      notes: values.text("notes"),
      ...Object.fromEntries(Object.keys(TRAITS).map((key) => [key, values.has(key)])),
      level: values.number("level") === was.level ? null : values.number("level"),
      // Left alone, "sw+1 cut" goes on following the campaign's damage table.
      damage: values.text("damage") === was.damage ? null : values.text("damage"),
      title: values.text("title") === (was.title || was.name) ? null : values.text("title"),
      hands: values.number("hands"),
      area: areaOf(values),
      fuse: values.number("fuse") ?? 0,
      pounds: values.number("pounds"),
      ...columnsOf(values, ""),
      // A jet is a melee attack with ranges, for which this form then has no fields.
      ...(delivery === "melee" && was.delivery === "melee"
        ? { half_damage_yards: null, max_yards: null }
        : {}),
      tags: [...values.all("tags"), ...(attack.tags ?? []).filter(isAbility)] as EditAttack["tags"],
    });

  return (
    <Dialog ref={dialog} title={[name, attack.usage].join(" ")} onClose={onClose}>
      <Fold title={t`The attack`} name="attack" open>
        <Form submit={t`Save`} onSubmit={save}>
          <div className="row fields">
            <Field label={t`Called`} name="title" defaultValue={name} maxLength={100} required />
            <Field label={t`Skill`} name="level" type="number" defaultValue={attack.level} />
            <Field label={t`Damage`} name="damage" defaultValue={attack.damage} />
            <Field
              label={t`Hands`}
              name="hands"
              type="number"
              min={0}
              max={2}
              defaultValue={attack.hands}
            />
          </div>
          <div className="row fields">
            <SelectField
              label={t`Used as`}
              value={delivery}
              onChange={({ target }) => setDelivery(target.value as Attack["delivery"])}
            >
              <Deliveries />
            </SelectField>
            {delivery === "melee" && (
              <>
                <Field
                  label={t`Parry`}
                  name="parry"
                  type="number"
                  min={0}
                  placeholder={t`none`}
                  defaultValue={attack.parry ?? ""}
                />
                <Field
                  label={t`Block`}
                  name="block"
                  type="number"
                  min={0}
                  placeholder={t`none`}
                  defaultValue={attack.block ?? ""}
                />
              </>
            )}
            {delivery === "thrown" && (
              <Field
                label={t`How many`}
                name="quantity"
                type="number"
                min={0}
                placeholder={t`any`}
                defaultValue={attack.quantity ?? ""}
              />
            )}
          </div>
          <ColumnFields prefix="" ranged={delivery !== "melee"} from={attack} />
          <AreaFields from={attack.area} aimed />
          {delivery === "thrown" && (
            <div className="row fields">
              <Field
                label={t`Fuse, in seconds`}
                name="fuse"
                type="number"
                min={0}
                defaultValue={attack.fuse ?? ""}
              />
              <Field
                label={t`Pounds`}
                name="pounds"
                type="number"
                step="any"
                placeholder="1"
                defaultValue={attack.pounds ?? ""}
              />
            </div>
          )}
          <Field label={t`Notes, left to the GM`} name="notes" defaultValue={attack.notes} />
          <div className="numbers places">
            {Object.entries(translated(TRAITS)).map(([key, label]) => (
              <Check
                key={key}
                label={label}
                name={key}
                defaultChecked={attack[key as keyof typeof TRAITS]}
              />
            ))}
            {Object.entries(translated(TAGS)).map(([tag, label]) => (
              <Check
                key={tag}
                label={label}
                name="tags"
                value={tag}
                defaultChecked={attack.tags?.some((each) => each === tag)}
              />
            ))}
          </div>
        </Form>
      </Fold>
      <Fold title={t`Sources and special rules`} name="attack" note={powerText(attack)}>
        <Form submit={t`Keep these`} onSubmit={(values) => edit(powerOf(values))}>
          <PowerFields from={attack} />
        </Form>
      </Fold>
      <Fold title={t`As a beam`} name="attack" note={attack.beam ? attack.power || t`yes` : t`no`}>
        <Form submit={t`Save the beam`} onSubmit={(values) => edit(beamOf(values, attack))}>
          <BeamFields from={attack} />
        </Form>
      </Fold>
      <Fold
        title={t`Poison, follow-ups and afflictions`}
        name="attack"
        note={commaList(attack.riders?.map(({ name }) => name) ?? [])}
      >
        <Riders riders={attack.riders ?? []} onSave={(riders) => edit({ riders })} />
      </Fold>
      <Fold title={t`Remove it`} name="attack">
        <Form
          submit={t`Remove this attack`}
          onSubmit={() =>
            send({ type: "remove_attack", character, attack: attack.id }).then(onClose)
          }
        />
      </Fold>
    </Dialog>
  );
}

function Riders({
  riders,
  onSave,
}: {
  riders: Rider[];
  onSave(riders: Rider[]): Promise<unknown>;
}) {
  const [kind, setKind] = useState<Rider["kind"]>("follow_up");

  function add(values: Values) {
    const effect = values.text("effect.name") ? effectOf(values) : null;
    const name = values.text("name") || effect?.name;
    if (!name) throw new Error(t`Give it a name.`);
    const rider: Rider = {
      name,
      kind,
      damage: values.text("damage") || null,
      cycles: values.number("cycles"),
      every: values.number("every"),
      delay: values.number("delay"),
      resist: resistanceOf(values, ""),
      armor_divisor: values.number("divisor"),
      effect,
      stuns: values.has("stuns"),
      side_effect: values.has("side_effect"),
      sources: sourcesOf(values),
    };
    return onSave([...riders, rider]);
  }

  return (
    <>
      {riders.map((rider, index) => (
        <Form
          key={index}
          submit={t`Remove ${{ name: rider.name }}`}
          className="row spread"
          onSubmit={() => onSave(riders.filter((each) => each !== rider))}
        >
          <span>
            {commaList([
              rider.damage,
              ...(rider.sources ?? []).map(sourceName),
              rider.side_effect && t`side effect`,
              rider.stuns && t`stuns`,
              rider.effect?.name,
            ])}
          </span>
        </Form>
      ))}
      <Form submit={t`Add it`} onSubmit={add}>
        <div className="row fields">
          <Field label={t`Name`} name="name" placeholder={t`Poison`} maxLength={100} />
          <SelectField
            label={t`Kind`}
            value={kind}
            onChange={({ target }) => setKind(target.value as Rider["kind"])}
          >
            <option value="follow_up">{t`Follow-up`}</option>
            <option value="linked">{t`Linked`}</option>
          </SelectField>
        </div>
        <div className="row fields">
          <Field label={t`Its damage`} name="damage" placeholder={verbatim("1d tox")} />
          <Field label={t`Times`} name="cycles" type="number" min={1} defaultValue={1} />
          <Field label={t`Every … seconds`} name="every" type="number" min={1} defaultValue={1} />
          <Field label={t`Delay in seconds`} name="delay" type="number" min={0} />
        </div>
        <div className="row fields">
          <ResistanceFields prefix="" />
          {kind === "linked" && (
            <Field
              label={t`Armor divisor`}
              name="divisor"
              type="number"
              step="any"
              defaultValue={1}
            />
          )}
        </div>
        <Check
          label={t`It stuns`}
          name="stuns"
          hint={t`Until he makes the same roll, without DR.`}
        />
        <Check
          label={t`It is a side effect`}
          name="side_effect"
          hint={t`Only if damage penetrates. He resists at -1 for each 2 points that do.`}
        />
        <SourceFields />
        <EffectFields onAttack />
      </Form>
    </>
  );
}
