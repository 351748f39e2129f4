import { useMutation, useQuery } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { api, inCampaign, unwrap } from "../api/client";
import type { InvitationInfo } from "../api/schema.generated";
import { useTable } from "../live/table";
import { Alert, Field, Form, Select, type Values } from "../ui/Form";
import { ROLES } from "../ui/words";
import { useSeats } from "./members";

const INVITATIONS = "/api/v1/campaigns/{campaign}/invitations";

export function RoleOptions() {
  return Object.entries(ROLES).map(([role, label]) => (
    <option key={role} value={role}>
      {label}
    </option>
  ));
}

export function Invitations() {
  const { campaign } = useTable();
  const empty = useSeats()?.empty_seats ?? [];
  const { data, refetch } = useQuery({
    queryKey: ["campaign", campaign, "invitations"],
    queryFn: () => unwrap(api.GET(INVITATIONS, inCampaign(campaign))),
  });
  const revoke = useMutation({
    mutationFn: (id: string) =>
      unwrap(api.DELETE(`${INVITATIONS}/{id}`, { params: { path: { campaign, id } } })),
    onSuccess: () => refetch(),
  });

  const unlinked =
    empty.find(({ username }) => !data?.results.some((each) => each.seat_of === username))
      ?.number ?? "player";

  async function create(values: Values) {
    const seat = values.number("role");
    const joinsAs = seat ? { seat } : { role: values.text("role") as InvitationInfo["role"] };
    const body = { ...joinsAs, days: values.number("days") };
    await unwrap(api.POST(INVITATIONS, { ...inCampaign(campaign), body }));
    await refetch();
  }

  return (
    <section className="panel stack">
      <h2>Invitations</h2>
      <p className="muted">One link serves the whole group, until it expires or you revoke it.</p>
      {["127.0.0.1", "localhost"].includes(location.hostname) && (
        <p className="notice">
          This address works on this computer only. For phones, start the server with{" "}
          <code>--host 0.0.0.0</code> and open this page by the computer’s network address.
        </p>
      )}
      {empty.length > 0 && (
        <p className="notice">
          These seats came with the import and are empty:{" "}
          {empty.map(({ username }) => username).join(", ")}. Send each player the link for their
          own seat, and they get their characters back. Such a link works once.
        </p>
      )}
      <Form submit="Create link" className="row fields" onSubmit={create}>
        <Select key={unlinked} label="Joins as" name="role" defaultValue={unlinked}>
          {empty.map(({ number, username, role }) => (
            <option key={number} value={number}>
              {username}’s seat ({ROLES[role]})
            </option>
          ))}
          <RoleOptions />
        </Select>
        <Field label="Days it lasts" name="days" type="number" min={1} max={365} defaultValue={7} />
      </Form>
      <ul className="list">
        {data?.results.map((each) => (
          <InvitationRow key={each.id} invitation={each} onRevoke={() => revoke.mutate(each.id)} />
        ))}
      </ul>
      <Alert>{revoke.error?.message}</Alert>
    </section>
  );
}

function InvitationRow({ invitation, onRevoke }: { invitation: InvitationInfo; onRevoke(): void }) {
  const link = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const until = new Date(invitation.expires).toLocaleDateString();

  function copy() {
    // The clipboard API does not exist over plain HTTP.
    link.current?.select();
    setCopied(document.execCommand("copy"));
  }

  return (
    <li className="row fields">
      <Field
        ref={link}
        label={`${invitation.seat_of ? `${invitation.seat_of}’s` : ROLES[invitation.role]} link, until ${until}`}
        value={`${location.origin}/join/${invitation.token}`}
        readOnly
      />
      <button onClick={copy}>{copied ? "Copied" : "Copy"}</button>
      <button onClick={onRevoke}>Revoke</button>
    </li>
  );
}
