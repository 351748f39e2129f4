import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type { Stop } from "../../api/schema.generated";

export type Mark = Stop["marks"][number];

/** Each has a sign as well as a color. */
export const MARKS: Record<Mark, { sign: string; name: MessageDescriptor }> = {
  death: { sign: "†", name: msg`Death` },
  knockout: { sign: "▼", name: msg`Knockout` },
  critical: { sign: "★", name: msg`Critical` },
  blast: { sign: "◉", name: msg`Blast` },
  contest: { sign: "↔", name: msg`Contest` },
  graze: { sign: "◆", name: msg`Graze` },
  wound: { sign: "●", name: msg`Wound` },
};
