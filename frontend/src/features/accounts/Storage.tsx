import { useQuery } from "@tanstack/react-query";
import { api, unwrap } from "../../api/client";
import { Alert } from "../../ui/Form";

const megabytes = (bytes: number) =>
  `${(bytes / 2 ** 20).toLocaleString("en-US", { maximumFractionDigits: 1 })} MB`;

function Gauge({ label, used, quota }: { label: string; used: number; quota: number }) {
  return (
    <p className="amount">
      <b>{label}</b>
      <span>
        {megabytes(used)} of {megabytes(quota)}
      </span>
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
      <h2>Storage</h2>
      <p className="muted">
        Your pictures, sheets, play and simulations count. For more room, delete old simulations, or
        ask an administrator to raise your quota or purge an old campaign.
      </p>
      <Alert>{error?.message}</Alert>
      {data && <Gauge label="You" used={data.used} quota={data.quota} />}
      {data?.shared && <Gauge label={`Everyone invited by ${data.shared.host}`} {...data.shared} />}
      <ul className="list">
        {data?.campaigns.map(({ id, name, used }) => (
          <li key={id} className="row spread">
            <span>{name ?? "A campaign that you left"}</span>
            <span>{megabytes(used)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
