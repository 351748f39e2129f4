import type { Sheet } from "../../api/schema.generated";

/** How a file was read. */
export function ImportReport({ sheet }: { sheet: Sheet }) {
  return (
    <>
      <Lines title="Left out, or left to the GM" of={sheet.warnings} notice />
      <Lines title="Read" of={sheet.source?.read} />
      <Lines title="Computed, since the file does not state it" of={sheet.source?.computed} />
    </>
  );
}

export function reportNote({ source, warnings = [] }: Sheet): string {
  return [
    source?.format,
    warnings.length ? `${warnings.length} to check` : "nothing left out",
  ].join(", ");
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
