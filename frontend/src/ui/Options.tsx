import type { MessageDescriptor } from "@lingui/core";
import { t } from "@lingui/core/macro";

/** A select's options, from their labels by value: the server's words, or `msg`s. */
export function Options({ of }: { of: Record<string, string | MessageDescriptor> }) {
  return Object.entries(of).map(([value, label]) => (
    <option key={value} value={value}>
      {typeof label === "string" ? label : t(label)}
    </option>
  ));
}

/** A select's options, from characters or hit locations, in their order. */
export function NamedOptions({ of = [] }: { of?: { id: number | string; name: string }[] }) {
  return of.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));
}
