import { useCatalog } from "../../api/catalog";
import { Refused } from "../../api/client";
import type { Ruleset, Setting } from "../../api/schema.generated";
import { Check, Field, Form, SelectField, type Values } from "../../ui/Form";
import { Options } from "../../ui/Options";

export const GROUPS = {
  graze: "Grazes",
  toughness: "Toughness",
  explosions: "Explosions",
  beams: "Power Parries and beam contests",
  melee: "Melee",
  injury: "Injury",
} satisfies Record<Exclude<keyof Ruleset, "preset">, string>;

const PRESETS = {
  "graze-2023": "graze-2023: grazes and Toughness",
  "graze-2009": "graze-2009: the older graze rules",
  basic: "basic: plain 4e",
} satisfies Record<NonNullable<Ruleset["preset"]>, string>;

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
      label="Preset"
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
    const set = (values: Values) =>
      onChange(setting.key, read(values.text("list")) ?? null, true).catch((failure: unknown) => {
        // A file's author is told of the key and of null. Here they are a label and a blank.
        const fieldError = failure instanceof Refused && failure.fieldError;
        if (fieldError)
          fieldError.reason = fieldError.reason
            .replace(`${setting.group}.${setting.key}`, "It")
            .replace("null", "blank");
        throw failure;
      });
    return (
      <Form key={text} submit={`Set ${setting.title.toLowerCase()}`} onSubmit={set}>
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
          <option key={each}>{each}</option>
        ))}
    </SelectField>
  );
}
