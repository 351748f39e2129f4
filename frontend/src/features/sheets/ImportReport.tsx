import { t } from "@lingui/core/macro";
import type { ShownSheet } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { commaList } from "../../ui/format";
import { verbatim } from "../../ui/labels";
import { SpellReport } from "./SpellReport";
import { TraitReport, traitsNote } from "./TraitReport";

/** A format's id, which sheets store. The others are programs' names, and need no label. */
export const STAT_BLOCK = verbatim("Stat block");

/** How a file was read. */
export function ImportReport({ sheet }: { sheet: ShownSheet }) {
  const { isGm } = useTable();
  return (
    <>
      <Lines title={t`Left out, or left to the GM`} of={sheet.warnings} notice />
      <TraitReport traits={sheet.traits ?? []} linked={isGm} />
      <SpellReport spells={sheet.spells ?? []} />
      <Lines title={t({ message: "Read", context: "what was read" })} of={sheet.source?.read} />
      <Lines title={t`Computed, since the file does not state it`} of={sheet.source?.computed} />
    </>
  );
}

export function reportNote({ source, warnings = [], traits = [] }: ShownSheet): string {
  return commaList([
    source?.format === STAT_BLOCK ? t`Stat block` : source?.format,
    warnings.length
      ? t`${{ count: warnings.length }} to check`
      : !traitsNote(traits) && t`nothing left out`,
    traitsNote(traits),
  ]);
}

export function Lines({ title, of, notice }: { title: string; of?: string[]; notice?: boolean }) {
  return of?.length ? (
    <div>
      <h3>{title}</h3>
      <ul className={notice ? "notice" : "bullets"}>
        {of.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </div>
  ) : null;
}
