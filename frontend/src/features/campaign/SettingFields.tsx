import { i18n, type MessageDescriptor } from "@lingui/core";
import { msg, t } from "@lingui/core/macro";
import { useCatalog } from "../../api/catalog";
import type { Ruleset, Setting } from "../../api/schema.generated";
import { Check, Field, Form, SelectField, type Values } from "../../ui/Form";
import { formatNumber } from "../../ui/format";
import { Options } from "../../ui/Options";

export const GROUPS = {
  graze: msg`Grazes`,
  toughness: msg`Toughness`,
  explosions: msg`Explosions`,
  beams: msg`Power Parries and beam contests`,
  melee: msg`Melee`,
  injury: msg`Injury`,
  arms: msg`Guns and shields`,
} satisfies Record<Exclude<keyof Ruleset, "preset">, MessageDescriptor>;

const PRESETS = {
  "graze-2023": msg`graze-2023: grazes and Toughness`,
  "graze-2009": msg`graze-2009: the older graze rules`,
  basic: msg`basic: plain 4e`,
} satisfies Record<NonNullable<Ruleset["preset"]>, MessageDescriptor>;

export function settingsIn(rules: Ruleset, group: string): Record<string, unknown> {
  return { ...rules[group as keyof typeof GROUPS] };
}

interface PresetProps {
  hint: string;
  value?: string;
  onChange(preset: string): void;
}

export function PresetSelect({ hint, value, onChange }: PresetProps) {
  return (
    <SelectField
      label={t`Preset`}
      {...{ hint, value }}
      onChange={({ target }) => onChange(target.value)}
    >
      <Options of={PRESETS} />
    </SelectField>
  );
}

interface Props {
  group: string;
  /** The keys to leave out. */
  except?: string[];
  rules: Ruleset;
  /** `typed` is for a value from a form, which keeps it if the promise fails. */
  onChange(key: string, to: unknown, typed?: boolean): Promise<unknown>;
}

export function SettingFields({ group, except, ...rest }: Props) {
  return useCatalog()
    ?.settings.filter((setting) => setting.group === group && !except?.includes(setting.key))
    .map((setting) => <SettingField key={setting.key} setting={setting} {...rest} />);
}

function SettingField({ setting, rules, onChange }: Omit<Props, "group"> & { setting: Setting }) {
  const value = settingsIn(rules, setting.group)[setting.key];
  const labels = { label: setting.title, hint: setting.description };
  const choose = (to: unknown) => void onChange(setting.key, to);

  if (!setting.values.length) {
    const text = Array.isArray(value) ? value.join(", ") : "";
    // What is no number goes as it was typed, for the server to refuse.
    const read = (typed: string) =>
      typed.match(/[^\s,;[\]]+/g)?.map((each) => (isNaN(Number(each)) ? each : Number(each)));
    const set = (values: Values) => onChange(setting.key, read(values.text("list")) ?? null, true);
    return (
      <Form
        key={text}
        submit={t`Set ${{ setting: setting.title.toLocaleLowerCase(i18n.locale) }}`}
        onSubmit={set}
      >
        <Field {...labels} name="list" defaultValue={text} />
      </Form>
    );
  }
  return typeof value === "boolean" ? (
    <Check {...labels} checked={value} onChange={(event) => choose(event.target.checked)} />
  ) : (
    <SelectField
      {...labels}
      value={String(value)}
      onChange={({ target }) => choose(setting.values.find((each) => `${each}` === target.value))}
    >
      <Options of={setting.labels} />
      {setting.values
        .filter((each) => typeof each === "number")
        .sort((one, other) => one - other)
        .map((each) => (
          <option key={each} value={each}>
            {formatNumber(each)}
          </option>
        ))}
    </SelectField>
  );
}
