import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { api, inCampaign, reread, unwrap } from "../../api/client";
import type { InvitationInfo } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { Alert, Field, Form, SelectField, type Values } from "../../ui/Form";
import { commaList, shortDate } from "../../ui/format";
import { onDemand } from "../../ui/onDemand";
import { Options } from "../../ui/Options";
import { useSeats } from "./members";
import { ROLES } from "./roles";

const INVITATIONS = "/api/v1/campaigns/{campaign}/invitations";
const THIS_COMPUTER = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

const InvitationCode = onDemand(() => import("./InvitationCode"));

export function RoleOptions() {
  return <Options of={ROLES} />;
}

export function Invitations() {
  const { campaign } = useTable();
  const empty = useSeats()?.empty_seats ?? [];
  const queryKey = ["campaign", campaign, "invitations"];
  const { data } = useQuery({
    queryKey,
    queryFn: () => unwrap(api.GET(INVITATIONS, inCampaign(campaign))),
  });
  const revoke = useMutation({
    mutationFn: (id: string) =>
      unwrap(api.DELETE(`${INVITATIONS}/{id}`, { params: { path: { campaign, id } } })),
    onSuccess: () => reread(...queryKey),
  });

  const [chosen, setChosen] = useState<string>();
  const origins = THIS_COMPUTER.test(location.hostname) ? data?.home_origins : [location.origin];
  const shared = origins?.find((each) => each === chosen) ?? origins?.[0];

  const unlinked =
    empty.find(({ username }) => !data?.results.some((each) => each.seat_of === username))
      ?.number ?? "player";

  async function create(values: Values) {
    const seat = values.number("role");
    const joinsAs = seat ? { seat } : { role: values.text("role") as InvitationInfo["role"] };
    const body = { ...joinsAs, days: values.number("days") };
    await unwrap(api.POST(INVITATIONS, { ...inCampaign(campaign), body }));
    await reread(...queryKey);
  }

  return (
    <section className="panel stack">
      <h2>{t`Invitations`}</h2>
      <p className="muted">{t`One link serves the whole group, until it expires or you revoke it.`}</p>
      {origins && !shared && <OutOfReach />}
      {origins && origins.length > 1 && (
        <SelectField
          label={t`This computer’s address on your players’ network`}
          value={shared}
          onChange={(event) => setChosen(event.target.value)}
        >
          {origins.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </SelectField>
      )}
      {empty.length > 0 && (
        <p className="notice">
          {t`These seats came with the import and are empty: ${{ players: commaList(empty.map(({ username }) => username)) }}. Send each player the link for their own seat, and they get their characters back. Such a link works once.`}
        </p>
      )}
      <Form submit={t`Create link`} className="row fields" onSubmit={create}>
        <SelectField key={unlinked} label={t`Joins as`} name="role" defaultValue={unlinked}>
          {empty.map(({ number, username, role }) => (
            <option key={number} value={number}>
              {t`${username}’s seat (${{ role: t(ROLES[role]) }})`}
            </option>
          ))}
          <RoleOptions />
        </SelectField>
        <Field
          label={t`Days it lasts`}
          name="days"
          type="number"
          min={1}
          max={365}
          defaultValue={7}
        />
      </Form>
      <ul className="list">
        {data?.results.map((each) => (
          <InvitationRow
            key={each.id}
            invitation={each}
            origin={shared}
            onRevoke={() => revoke.mutate(each.id)}
          />
        ))}
      </ul>
      <Alert>{revoke.error?.message}</Alert>
    </section>
  );
}

function OutOfReach() {
  return (
    <p className="notice">
      <Trans>
        Phones cannot reach this server, so its links work on this computer only. Join your players’
        network, stop the server, and start it with <code>fleshwound serve --host 0.0.0.0</code>
      </Trans>
    </p>
  );
}

interface RowProps {
  invitation: InvitationInfo;
  /** Where other devices reach the server, if they can. */
  origin?: string;
  onRevoke(): void;
}

function InvitationRow({ invitation, origin, onRevoke }: RowProps) {
  const [showsCode, setShowsCode] = useState(false);
  const address = `${origin ?? location.origin}/join/${invitation.token}`;
  const link = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const until = shortDate(invitation.expires);
  const [player, role] = [invitation.seat_of, t(ROLES[invitation.role])];
  const seat = <b>{player ?? role}</b>;

  function copy() {
    // The clipboard API does not exist over plain HTTP.
    link.current?.select();
    setCopied(document.execCommand("copy"));
  }

  return (
    <li className="row fields">
      <Field
        ref={link}
        label={player ? t`${player}’s link, until ${until}` : t`${role} link, until ${until}`}
        value={address}
        readOnly
      />
      <button onClick={copy}>{copied ? t`Copied` : t`Copy`}</button>
      <button onClick={() => setShowsCode(true)}>{t`QR code`}</button>
      <button onClick={onRevoke}>{t`Revoke`}</button>
      {showsCode && (
        <Dialog title={t`Scan to join`} onClose={() => setShowsCode(false)}>
          {origin ? (
            <div className="stack">
              <InvitationCode link={address} />

              <p>
                <Trans>
                  Point a phone’s camera at this to join as {seat}, at {origin}.
                </Trans>
              </p>
              {origin !== location.origin && (
                <p className="muted">
                  <Trans>
                    If it does not open, check that the phone is on the same Wi-Fi, and that this
                    computer’s firewall lets Python in.
                  </Trans>
                </p>
              )}
            </div>
          ) : (
            <OutOfReach />
          )}
        </Dialog>
      )}
    </li>
  );
}
