import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { api, unwrap } from "../../api/client";
import { Alert } from "../../ui/Form";
import { formatNumber } from "../../ui/format";

function megabytes(bytes: number) {
  const size = formatNumber(bytes / 2 ** 20, { maximumFractionDigits: 1 });
  return t`${size} MB`;
}

function Gauge({ label, used, quota }: { label: string; used: number; quota: number }) {
  return (
    <p className="amount">
      <b>{label}</b>
      <span>{t`${{ used: megabytes(used) }} of ${{ quota: megabytes(quota) }}`}</span>
      <progress aria-label={label} value={used} max={quota} />
    </p>
  );
}

export function Storage() {
  const { data, error } = useQuery({
    queryKey: ["storage"],
    queryFn: () => unwrap(api.GET("/api/v1/auth/storage")),
    gcTime: 0,
  });

  return (
    <section className="panel stack">
      <h2>{t`Storage`}</h2>
      <p className="muted">
        <Trans>
          Your pictures, sheets, play and simulations count. For more room, delete old simulations,
          or ask an administrator to raise your quota or purge an old campaign.
        </Trans>
      </p>
      <Alert>{error?.message}</Alert>
      {data && <Gauge label={t`You`} used={data.used} quota={data.quota} />}
      {data?.shared && (
        <Gauge label={t`Everyone invited by ${{ host: data.shared.host }}`} {...data.shared} />
      )}
      <ul className="list">
        {data?.campaigns.map(({ id, name, used }) => (
          <li key={id} className="row spread">
            <span>{name ?? t`A campaign that you left`}</span>
            <span>{megabytes(used)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
