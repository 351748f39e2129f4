import { t } from "@lingui/core/macro";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api, inCampaign, unwrapAs } from "../../api/client";
import type { UndoPreview } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { Alert, Form } from "../../ui/Form";
import { Cards } from "../table/Cards";

export function UndoDialog({ onClose }: { onClose(): void }) {
  const { campaign, state, send } = useTable();
  const { data, error } = useQuery({
    queryKey: ["undo", campaign, state.seq],
    queryFn: () =>
      unwrapAs<UndoPreview>(api.GET("/api/v1/campaigns/{campaign}/undo", inCampaign(campaign))),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return (
    <Dialog title={t`Take this back?`} onClose={onClose}>
      <Alert>{error?.message}</Alert>
      {data && (
        <Form
          submit={t`Undo it`}
          onSubmit={() => send({ type: "undo", to: data.to }).then(onClose)}
        >
          {data.more && <p className="muted">{t`More will go than can be shown here.`}</p>}
          <Cards of={data.cards} />
        </Form>
      )}
    </Dialog>
  );
}
