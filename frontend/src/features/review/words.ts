import type { Stop } from "../../api/schema.generated";

export type Mark = Stop["marks"][number];

/** Each has a sign as well as a color. */
export const MARKS: Record<Mark, { sign: string; name: string }> = {
  death: { sign: "†", name: "Death" },
  knockout: { sign: "▼", name: "Knockout" },
  critical: { sign: "★", name: "Critical" },
  blast: { sign: "◉", name: "Blast" },
  contest: { sign: "↔", name: "Contest" },
  graze: { sign: "◆", name: "Graze" },
  wound: { sign: "●", name: "Wound" },
};

export const count = (many: number, noun: string) => `${many} ${noun}${many === 1 ? "" : "s"}`;

export const day = (time: string) =>
  new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
