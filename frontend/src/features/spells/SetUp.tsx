import { msg, t } from "@lingui/core/macro";
import type { CharacterView, Spell, SpellUse } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Fold } from "../../ui/Fold";
import { Alert, Check, Field, Form, SelectField, type Values } from "../../ui/Form";
import { verbatim } from "../../ui/labels";
import { Options } from "../../ui/Options";
import { EffectFields, effectOf } from "../effects/EffectFields";
import { useCasting } from "./preview";
import { RESISTANCES } from "./words";

const COLUMNS = {
  kind: [msg`Class`, verbatim("Regular")],
  cost: [msg`Cost`, "1-3"],
  upkeep: [msg`Upkeep`, verbatim("Half")],
  time: [msg`Casting time`, verbatim("1 sec")],
  duration: [msg`Duration`, verbatim("1 min")],
} as const;

interface Props {
  caster: CharacterView;
  spell: Spell;
  onDone(): void;
}

function settingsOf(values: Values, spell: Spell): SpellUse {
  const effect = effectOf(values);
  const isSet = Object.values({ ...effect, every: 0 })
    .flat()
    .some(Boolean);
  return {
    reach: values.text("reach") as SpellUse["reach"],
    heals: values.number("heals"),
    restores: values.text("restores") as SpellUse["restores"],
    damage: values.text("damage"),
    ignores_dr: values.has("ignores_dr"),
    resisted_by: (values.text("resisted_by") || null) as SpellUse["resisted_by"],
    effect: isSet ? { ...effect, name: effect.name || spell.name.slice(0, 100) } : null,
    points_per_level: values.number("points_per_level"),
    one_defense: values.has("one_defense"),
  };
}

/** What the spell does from now on. It starts from whatever the sheet's columns tell. */
export function SetUp({ caster, spell, onDone }: Props) {
  const { send } = useTable();
  const which = { character: caster.id, spell: spell.name };
  const { data, error } = useCasting(which);
  if (!data) return <Alert>{error?.message}</Alert>;
  const { use } = data;

  async function save(values: Values) {
    const columns = Object.fromEntries(Object.keys(COLUMNS).map((key) => [key, values.text(key)]));
    await send({ type: "edit_spell", ...which, ...columns, use: settingsOf(values, spell) });
    onDone();
  }

  return (
    <Form submit={t`Save`} onSubmit={save}>
      <div className="row fields">
        <SelectField label={t`It is cast`} name="reach" defaultValue={use.reach ?? "direct"}>
          <option value="direct">{t`On a subject`}</option>
          <option value="missile">{t`As a missile`}</option>
          <option value="touch">{t`By touch`}</option>
          <option value="jet">{t`As a jet`}</option>
        </SelectField>
        <SelectField label={t`Resisted by`} name="resisted_by" defaultValue={use.resisted_by ?? ""}>
          <option value="">{t`Nothing`}</option>
          <Options of={RESISTANCES} />
        </SelectField>
      </div>
      <div className="row fields">
        <Field
          label={t`Heals, per point`}
          name="heals"
          type="number"
          min={0}
          defaultValue={use.heals || ""}
        />
        <SelectField
          label={t({ message: "Of", context: "heals so many of HP or FP" })}
          name="restores"
          defaultValue={use.restores ?? "hp"}
        >
          <option value="hp">{t`HP`}</option>
          <option value="fp">{t`FP`}</option>
        </SelectField>
      </div>
      <div className="row fields">
        <Field
          label={t`Damage`}
          name="damage"
          placeholder={verbatim("1d burn/point")}
          defaultValue={use.damage}
        />
        <Check label={t`Ignores DR`} name="ignores_dr" defaultChecked={use.ignores_dr} />
      </div>
      <Fold title={t`Lasting effect`} note={use.effect?.name}>
        <EffectFields from={use.effect} spell={spell.name} />
        <Field
          label={t`Energy for each level`}
          name="points_per_level"
          type="number"
          min={0}
          hint={t`With 2, a casting with 6 energy triples the numbers above.`}
          defaultValue={use.points_per_level || ""}
        />
        <Check
          label={t`It ends after one defense`}
          name="one_defense"
          defaultChecked={use.one_defense}
        />
      </Fold>
      <Fold title={t`As on the sheet`} note={t`cost, time, duration`}>
        <div className="row fields">
          {Object.entries(COLUMNS).map(([key, [label, example]]) => (
            <Field
              key={key}
              label={t(label)}
              name={key}
              placeholder={example}
              defaultValue={spell[key as keyof typeof COLUMNS]}
            />
          ))}
        </div>
      </Fold>
    </Form>
  );
}
