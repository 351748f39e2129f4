import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { useAccount } from "../../api/account";
import { api, unwrap } from "../../api/client";
import type { CampaignInfo, Credentials, InvitationInfo } from "../../api/schema.generated";
import { Form } from "../../ui/Form";
import { Failure, PublicPage } from "../../ui/Shell";
import { ROLES } from "../campaign/roles";
import { CredentialsForm, LoginForm } from "./LoginPage";

export function JoinPage({ token }: { token: string }) {
  const account = useAccount().data;
  const [, navigate] = useLocation();
  const [hasAccount, setHasAccount] = useState(false);
  const params = { path: { token } };
  const { data: invitation, error } = useQuery({
    queryKey: ["invitation", token, account?.username],
    queryFn: () => unwrap(api.GET("/api/v1/invitations/{token}", { params })),
  });
  if (!invitation) return error && <Failure error={error} />;
  if (invitation.member_of)
    return <AlreadyMember invitation={invitation} at={invitation.member_of} />;

  async function accept(new_account?: Credentials) {
    const body = { new_account };
    const campaign = await unwrap(api.POST("/api/v1/invitations/{token}", { params, body }));
    navigate(`/campaigns/${campaign.id}`, { replace: true });
  }

  return (
    <PublicPage title={`Join ${invitation.campaign_name}`}>
      <p>
        Your seat at the table: <b>{ROLES[invitation.role]}</b>.
        {invitation.seat_of &&
          ` You take over the characters and secrets of ${invitation.seat_of}.`}
      </p>
      {account ? (
        <Form submit={`Join as ${account.username}`} onSubmit={() => accept()} />
      ) : (
        <>
          {hasAccount ? (
            <LoginForm />
          ) : (
            <CredentialsForm submit="Create account and join" isNew onSubmit={accept} />
          )}
          <button className="quiet" onClick={() => setHasAccount(!hasAccount)}>
            {hasAccount ? "I need an account" : "I already have an account"}
          </button>
        </>
      )}
    </PublicPage>
  );
}

function AlreadyMember({ invitation, at }: { invitation: InvitationInfo; at: CampaignInfo }) {
  const { role, seat_of } = invitation;
  return (
    <PublicPage title={`You are already in ${at.name}`}>
      <p>
        Your seat at the table: <b>{ROLES[at.role]}</b>. A link does not change it.
      </p>
      {seat_of ? (
        <p>This one is for the seat of {seat_of}. To take that, first leave yours, on Members.</p>
      ) : (
        role !== at.role && <p>This one is for newcomers. A GM can change roles, on Members.</p>
      )}
      <Link className="button primary" href={`/campaigns/${at.id}`} replace>
        Go to the table
      </Link>
    </PublicPage>
  );
}
