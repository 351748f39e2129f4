import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { ShownSheet } from "../../api/schema.generated";
import { readSheet } from "../../api/uploads";
import { Dialog } from "../../ui/Dialog";
import { STAT_BLOCK } from "../sheets/ImportReport";
import { StatBlockPreview } from "./StatBlockPreview";

interface Question {
  file: File;
  sheet: ShownSheet;
  answer(wanted: boolean): void;
}

/** A stat block in a file is shown as it is read, as a pasted one is, before it is saved. */
export function useImportPreview() {
  const [question, setQuestion] = useState<Question>();

  async function isWanted(file: File): Promise<boolean> {
    const sheet = await readSheet(file);
    if (sheet.source?.format !== STAT_BLOCK || !sheet.warnings?.length) return true;
    const wanted = await new Promise<boolean>((answer) => setQuestion({ file, sheet, answer }));
    setQuestion(undefined);
    return wanted;
  }

  const dialog = question && (
    <Dialog
      title={t`Look over ${{ name: question.file.name }}`}
      onClose={() => question.answer(false)}
    >
      <div className="stack">
        <StatBlockPreview sheet={question.sheet} />
        <div className="row">
          <button className="primary" onClick={() => question.answer(true)}>
            {t`Import it`}
          </button>
          <button onClick={() => question.answer(false)}>{t`Leave it out`}</button>
        </div>
      </div>
    </Dialog>
  );
  return { isWanted, dialog };
}
