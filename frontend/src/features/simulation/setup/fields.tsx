import type { MessageDescriptor } from "@lingui/core";
import { type ComponentProps, useState } from "react";
import { Field, SelectField } from "../../../ui/Form";
import { Options } from "../../../ui/Options";

type NumberProps = Omit<ComponentProps<typeof Field>, "value"> & {
  value: number | null | undefined;
  /** Undefined while it is blank. */
  onValue(value: number | undefined): void;
};

/** It keeps what is being typed, such as a lone minus sign. */
export function NumberField({ value, onValue, ...field }: NumberProps) {
  const [typed, setTyped] = useState<string>();
  return (
    <Field
      type="number"
      value={typed ?? value ?? ""}
      onChange={({ target }) => {
        setTyped(target.value);
        onValue(target.value === "" ? undefined : target.valueAsNumber);
      }}
      onBlur={() => setTyped(undefined)}
      {...field}
    />
  );
}

interface ChoiceProps<T extends string> {
  label: string;
  among: Record<T, string | MessageDescriptor>;
  value: T;
  onValue(value: T): void;
}

export function ChoiceField<T extends string>({ label, among, value, onValue }: ChoiceProps<T>) {
  return (
    <SelectField label={label} value={value} onChange={({ target }) => onValue(target.value as T)}>
      <Options of={among} />
    </SelectField>
  );
}
