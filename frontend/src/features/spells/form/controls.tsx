/** The form's controls. Each is for one path in the draft, and shows the fault that is there. */
import type { MessageDescriptor } from "@lingui/core";
import { type ComponentProps, createContext, use, useId } from "react";
import { valueAt } from "../../../api/fields";
import type { CheckedSpell, MadeSpell } from "../../../api/schema.generated";
import { Check, Field, SelectField } from "../../../ui/Form";
import { capitalized } from "../../../ui/format";
import { translated } from "../../../ui/labels";
import { Options } from "../../../ui/Options";
import { isSet, withValue } from "./draft";

interface Drafting {
  draft: MadeSpell;
  checked?: CheckedSpell;
  change(draft: MadeSpell): void;
}

export const Draft = createContext<Drafting>({ draft: {}, change: () => undefined });

export function useDraft() {
  const { draft, checked, change } = use(Draft);
  const set = (path: string, value: unknown) => change(withValue(draft, path, value));
  return { draft, does: draft.use ?? {}, checked, change, set };
}

interface Props {
  at: string;
  label: string;
  hint?: string;
  /** One that does not apply is shown only while it has a value. */
  applies?: unknown;
}

function useControl({ at, label, hint, ...rest }: Props) {
  const { draft, checked, set } = useDraft();
  const value = valueAt(draft, at);
  const fault = checked?.faults.find(({ field }) => field === at)?.fault;
  return {
    value,
    isShown: !("applies" in rest) || Boolean(rest.applies) || isSet(value),
    set: (value: unknown) => set(at, value),
    props: { label, hint: fault ? capitalized(fault) : hint, "aria-invalid": Boolean(fault) },
  };
}

type Typed = Props & Pick<ComponentProps<"input">, "placeholder" | "list">;

export function Words({ placeholder, list, ...control }: Typed) {
  const { value, isShown, set, props } = useControl(control);
  return (
    isShown && (
      <Field
        {...{ ...props, placeholder, list }}
        value={(value as string | null) ?? ""}
        onChange={({ target }) => set(target.value || undefined)}
      />
    )
  );
}

/** Any text will do, and these are offered. */
export function Suggested({ of, ...control }: Typed & { of: string[] }) {
  const id = useId();
  return (
    <>
      <Words {...control} list={id} />
      <datalist id={id}>
        {of.map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
    </>
  );
}

export function Figure({ placeholder, ...control }: Typed) {
  const { value, isShown, set, props } = useControl(control);
  return (
    isShown && (
      <Field
        {...{ ...props, placeholder }}
        type="number"
        value={(value as number | null) ?? ""}
        onChange={({ target }) => set(target.value ? Number(target.value) : undefined)}
      />
    )
  );
}

export function Switch(control: Props) {
  const { value, isShown, set, props } = useControl(control);
  return (
    isShown && (
      <Check
        {...props}
        checked={Boolean(value)}
        onChange={({ target }) => set(target.checked || undefined)}
      />
    )
  );
}

type Listed = Props & { of: Record<string, string | MessageDescriptor> };

/** `blank` is the label of having none. */
export function Choice({ of, blank, ...control }: Listed & { blank?: string }) {
  const { value, isShown, set, props } = useControl(control);
  return (
    isShown && (
      <SelectField
        {...props}
        value={(value as string | null) ?? ""}
        onChange={({ target }) => set(target.value || undefined)}
      >
        {blank && <option value="">{blank}</option>}
        <Options of={of} />
      </SelectField>
    )
  );
}

export function Several({ of, ...control }: Props & { of: Record<string, MessageDescriptor> }) {
  const { value, isShown, set, props } = useControl(control);
  const chosen = (value ?? []) as string[];
  const toggle = (id: string, isOn: boolean) =>
    set(isOn ? [...chosen, id] : chosen.filter((each) => each !== id));
  return (
    isShown && (
      <fieldset className="row">
        <legend>{props.label}</legend>
        {Object.entries(translated(of)).map(([id, label]) => (
          <Check
            key={id}
            label={label}
            checked={chosen.includes(id)}
            onChange={({ target }) => toggle(id, target.checked)}
          />
        ))}
      </fieldset>
    )
  );
}
