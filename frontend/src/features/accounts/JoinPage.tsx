import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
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
    <PublicPage title={t`Join ${{ campaign: invitation.campaign_name }}`}>
      <p>
        <Seat role={invitation.role} />{" "}
        {invitation.seat_of &&
          t`You take over the characters and secrets of ${{ player: invitation.seat_of }}.`}
      </p>
      {account ? (
        <Form submit={t`Join as ${{ username: account.username }}`} onSubmit={() => accept()} />
      ) : (
        <>
          {hasAccount ? (
            <LoginForm />
          ) : (
            <CredentialsForm submit={t`Create account and join`} isNew onSubmit={accept} />
          )}
          <button className="quiet" onClick={() => setHasAccount(!hasAccount)}>
            {hasAccount ? t`I need an account` : t`I already have an account`}
          </button>
        </>
      )}
    </PublicPage>
  );
}

function AlreadyMember({ invitation, at }: { invitation: InvitationInfo; at: CampaignInfo }) {
  const { role, seat_of } = invitation;
  return (
    <PublicPage title={t`You are already in ${{ name: at.name }}`}>
      <p>
        <Seat role={at.role} /> {t`A link does not change it.`}
      </p>
      {seat_of ? (
        <p>{t`This one is for the seat of ${{ player: seat_of }}. To take that, first leave yours, on Members.`}</p>
      ) : (
        role !== at.role && (
          <p>{t`This one is for newcomers. A GM can change roles, on Members.`}</p>
        )
      )}
      <Link className="button primary" href={`/campaigns/${at.id}`} replace>
        {t`Go to the table`}
      </Link>
    </PublicPage>
  );
}

function Seat(props: { role: CampaignInfo["role"] }) {
  const role = t(ROLES[props.role]);
  return (
    <Trans>
      Your seat at the table: <b>{role}</b>.
    </Trans>
  );
}
