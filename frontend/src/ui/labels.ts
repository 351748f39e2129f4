import type { MessageDescriptor } from "@lingui/core";
import { t } from "@lingui/core/macro";

/** A table of `msg` labels, in the reader's language. */
export function translated<Key extends string>(labels: Record<Key, MessageDescriptor>) {
  const entries = Object.entries<MessageDescriptor>(labels).map(([key, label]) => [key, t(label)]);
  return Object.fromEntries(entries) as Record<Key, string>;
}

/** For an open set of ids. One that has no label, as from a character file, is shown as it is. */
export function labelIn(labels: Record<string, MessageDescriptor>, id: string): string {
  const label = Object.hasOwn(labels, id) && labels[id];
  return label ? t(label) : id;
}

/** Words that the server reads, such as `2d cut`, and that therefore stay out of the catalog. */
export const verbatim = (text: string) => text;
