import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { use, useState } from "react";
import type { Reimported } from "../../api/schema.generated";
import { previewReimport, reimport } from "../../api/uploads";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { FileButton } from "../../ui/FileButton";
import { Fold } from "../../ui/Fold";
import { Form } from "../../ui/Form";
import { ImportReport, Lines, reportNote } from "./ImportReport";
import { EditsOneMook } from "./MookEdits";

export function Reimport({ id }: { id: number }) {
  const who = { campaign: useTable().campaign, id };
  const alone = use(EditsOneMook);
  const [offer, setOffer] = useState<Reimported & { file: File }>();
  const close = () => setOffer(undefined);
  const preview = async (file: File) => setOffer({ file, ...(await previewReimport(who, file)) });

  return (
    <>
      <FileButton label={t`Update from a file`} plain onFile={preview} />
      {offer && (
        <Dialog title={t`Update from ${{ name: offer.file.name }}`} onClose={close}>
          {offer.changes.length ? (
            <Form submit={t`Update`} onSubmit={() => reimport(who, offer.file, alone).then(close)}>
              <Lines title={t`What changes`} of={offer.changes} />
              <Lines title={t`Kept as edited here (the file's figure first)`} of={offer.kept} />
              <Fold title={t`Import report`} note={reportNote(offer.sheet)}>
                <ImportReport sheet={offer.sheet} />
              </Fold>
              <small>
                <Trans>
                  Wounds, conditions, effects, ammunition and the player stay as they are.
                </Trans>
              </small>
            </Form>
          ) : (
            <p>{t`This file changes nothing.`}</p>
          )}
        </Dialog>
      )}
    </>
  );
}
