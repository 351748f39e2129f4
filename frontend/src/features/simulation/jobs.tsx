import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { api, unwrapAs } from "../../api/client";
import type { Job, JobReport } from "../../api/schema.generated";
import { useTable } from "../../live/table";

const POLL_MS = 300;

export const isUnfinished = ({ status }: Job) => status === "queued" || status === "running";

export function useJob(id: number) {
  const { campaign } = useTable();
  const params = { path: { campaign, id } };
  return useQuery({
    queryKey: ["simulation", campaign, id],
    queryFn: () =>
      unwrapAs<JobReport>(api.GET("/api/v1/campaigns/{campaign}/simulations/{id}", { params })),
    refetchInterval: ({ state }) => (state.data && isUnfinished(state.data) ? POLL_MS : false),
  });
}

export function Progress({ job }: { job: Job }) {
  return (
    <progress aria-label={t`Fights played`} value={job.played || undefined} max={job.fights} />
  );
}

export function Changed({ job }: { job: JobReport }) {
  return (
    job.rules_changed && (
      <p className="notice">
        <Trans>
          Fleshwound’s rules have changed since this was run. Its figures may be out of date, and a
          fight that you watch may not go as it was counted.
        </Trans>
      </p>
    )
  );
}
