import { t } from "@lingui/core/macro";
import type { Sheet } from "../../api/schema.generated";
import { commaList } from "../../ui/format";
import { verbatim } from "../../ui/labels";

/** A format's id, which sheets store. The others are programs' names, and need no label. */
export const STAT_BLOCK = verbatim("Stat block");

/** How a file was read. */
export function ImportReport({ sheet }: { sheet: Sheet }) {
  return (
    <>
      <Lines title={t`Left out, or left to the GM`} of={sheet.warnings} notice />
      <Lines title={t({ message: "Read", context: "what was read" })} of={sheet.source?.read} />
      <Lines title={t`Computed, since the file does not state it`} of={sheet.source?.computed} />
    </>
  );
}

export function reportNote({ source, warnings = [] }: Sheet): string {
  return commaList([
    source?.format === STAT_BLOCK ? t`Stat block` : source?.format,
    warnings.length ? t`${{ count: warnings.length }} to check` : t`nothing left out`,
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
