import { msg, t } from "@lingui/core/macro";
import { useEffect, useRef, useState } from "react";
import { useCatalog } from "../../api/catalog";
import type { Effect, Resistance } from "../../api/schema.generated";
import { Check, Field, SelectField, type Values } from "../../ui/Form";
import { translated, verbatim } from "../../ui/labels";
import { Options } from "../../ui/Options";
import { WhatItDoes } from "./ConditionPicker";
import { EFFECT_NUMBERS, grouped } from "./words";

export const ATTRIBUTES = { ht: msg`HT`, will: msg`Will`, dx: msg`DX`, st: msg`ST` } as const;

export function resistanceOf(values: Values, prefix: string): Resistance | null {
  const attribute = values.text(`${prefix}resist`) as Resistance["attribute"];
  return attribute ? { attribute, modifier: values.number(`${prefix}modifier`) } : null;
}

export function ResistanceFields({ from, prefix }: { from?: Resistance | null; prefix: string }) {
  return (
    <>
      <SelectField
        label={t`Resisted by`}
        name={`${prefix}resist`}
        defaultValue={from ? from.attribute : ""}
      >
        <option value="">{t`Nothing`}</option>
        <Options of={ATTRIBUTES} />
      </SelectField>
      <Field
        label={t({ message: "At", context: "resisted at a modifier" })}
        name={`${prefix}modifier`}
        type="number"
        defaultValue={from?.modifier ?? 0}
      />
    </>
  );
}

export const SYMPTOMS = { coughing: msg`Causes coughing`, blindness: msg`Causes blindness` };

export const symptomsOf = (values: Values, prefix: string) =>
  values.all(`${prefix}symptoms`) as Effect["symptoms"];

/** Each is resisted apart, as those of a gas are. */
export function SymptomFields({ from, prefix }: { from?: Effect | null; prefix: string }) {
  return Object.entries(translated(SYMPTOMS)).map(([key, label]) => (
    <Check
      key={key}
      label={label}
      name={`${prefix}symptoms`}
      value={key}
      defaultChecked={from?.symptoms?.some((each) => each === key)}
    />
  ));
}

export function effectOf(values: Values): Effect {
  const numbers = Object.keys(EFFECT_NUMBERS).map((key) => [key, values.number(`effect.${key}`)]);
  return {
    name: values.text("effect.name"),
    seconds: values.number("effect.seconds"),
    ...Object.fromEntries(numbers),
    no_action: values.has("effect.no_action"),
    no_defense: values.has("effect.no_defense"),
    blind: values.has("effect.blind"),
    symptoms: symptomsOf(values, "effect."),
    harm: values.text("effect.harm") || null,
    every: values.number("effect.every"),
    ignores_dr: values.has("effect.ignores_dr"),
    resist: resistanceOf(values, "effect."),
    ...(JSON.parse(values.text("effect.kept") || "{}") as Partial<Effect>),
  };
}

/** What the form has no field for goes back as it came. */
function kept(from: Effect, onAttack?: boolean): Partial<Effect> {
  const { elements, entry, sources, secret, location, disables, grazes } = from;
  const { harm, every, ignores_dr, resist, symptoms } = from;
  const harms = onAttack ? { harm, every, ignores_dr, resist, symptoms } : {};
  return { elements, entry, sources, secret, location, disables, grazes, ...harms };
}

interface Props {
  from?: Effect | null;
  /** An attack's effect is optional, and leaves the harm to the attack. */
  onAttack?: boolean;
  /** A spell's is optional too, and has the spell's name and duration by default. */
  spell?: string;
}

export function EffectFields({ from, ...props }: Props) {
  const { effects = [], conditions = [] } = useCatalog() ?? {};
  const [chosen, choose] = useState<string>();
  const picker = useRef<HTMLSelectElement>(null);
  const start = chosen === undefined ? from : effects.find(({ entry }) => entry === chosen);
  const condition = conditions.find(({ entry }) => entry === start?.entry);

  useEffect(() => {
    const done = new AbortController();
    picker.current?.form?.addEventListener("reset", () => choose(undefined), done);
    return () => done.abort();
  }, []);

  return (
    <>
      <SelectField
        label={t`Start from`}
        ref={picker}
        value={condition?.entry ?? ""}
        onChange={({ target }) => choose(target.value)}
      >
        <option value="">{t`A blank effect`}</option>
        {grouped(conditions).map(({ title, members }) => (
          <optgroup key={title} label={title}>
            {members.map(({ entry, name }) => (
              <option key={entry} value={entry}>
                {name}
              </option>
            ))}
          </optgroup>
        ))}
      </SelectField>
      {condition && (
        <WhatItDoes condition={condition} inflicted={Boolean(props.onAttack ?? props.spell)} />
      )}
      <Fields key={chosen} from={start} {...props} />
    </>
  );
}

function Fields({ from, onAttack, spell }: Props) {
  return (
    <>
      {from && (
        <input type="hidden" name="effect.kept" value={JSON.stringify(kept(from, onAttack))} />
      )}
      <div className="row fields">
        <Field
          label={onAttack ? t`Leaves an effect called` : t`Name`}
          name="effect.name"
          defaultValue={from?.name}
          maxLength={100}
          placeholder={spell}
          required={!onAttack && !spell}
        />
        <Field
          label={t`Seconds`}
          name="effect.seconds"
          type="number"
          min={1}
          placeholder={onAttack ? t`by the margin` : spell ? t`its duration` : t`until ended`}
          defaultValue={from?.seconds ?? ""}
        />
      </div>
      <div className="numbers">
        {Object.entries(translated(EFFECT_NUMBERS)).map(([key, label]) => (
          <Field
            key={key}
            label={label}
            name={`effect.${key}`}
            type="number"
            placeholder="+0"
            defaultValue={from?.[key as keyof typeof EFFECT_NUMBERS] || ""}
          />
        ))}
      </div>
      <div className="row">
        <Check label={t`Cannot act`} name="effect.no_action" defaultChecked={from?.no_action} />
        <Check
          label={t`Cannot defend`}
          name="effect.no_defense"
          defaultChecked={from?.no_defense}
        />
        <Check label={t`Cannot see`} name="effect.blind" defaultChecked={from?.blind} />
      </div>
      {!onAttack && (
        <>
          <div className="row fields">
            <Field
              label={t`Harm`}
              name="effect.harm"
              placeholder={verbatim("1d-1 burn")}
              defaultValue={from?.harm ?? ""}
            />
            <Field
              label={t`Every … seconds`}
              name="effect.every"
              type="number"
              min={1}
              defaultValue={from?.every ?? 1}
            />
            <ResistanceFields from={from?.resist} prefix="effect." />
          </div>
          <div className="row">
            <Check
              label={t`The harm ignores DR`}
              name="effect.ignores_dr"
              defaultChecked={from?.ignores_dr}
            />
            <SymptomFields from={from} prefix="effect." />
          </div>
        </>
      )}
    </>
  );
}
