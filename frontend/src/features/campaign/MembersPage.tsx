import { t } from "@lingui/core/macro";
import { useMutation } from "@tanstack/react-query";
import { api, inCampaign, reread, unwrap } from "../../api/client";
import type { MemberInfo } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { Alert, Field, Form } from "../../ui/Form";
import { Page } from "../../ui/Shell";
import { Invitations, RoleOptions } from "./Invitations";
import { useMembers } from "./members";
import { ROLES } from "./roles";
import { ScreenLink, ViewAsButton } from "./ViewAs";

const MEMBER = "/api/v1/campaigns/{campaign}/members/{number}";

export default function MembersPage({ name }: { name: string }) {
  const { campaign, isGm, state } = useTable();
  const members = useMembers();
  const refresh = () => reread("campaign", campaign);
  const reseat = useMutation({
    mutationFn: ({ number, role }: Pick<MemberInfo, "number" | "role">) =>
      unwrap(api.PATCH(MEMBER, { params: { path: { campaign, number } }, body: { role } })),
    onSuccess: refresh,
  });

  async function unseat(number: number) {
    await unwrap(api.DELETE(MEMBER, { params: { path: { campaign, number } } }));
    if (number === state.you.member) location.assign("/");
    else await refresh();
  }

  return (
    <Page title={t`Members`}>
      {isGm && <Invitations />}
      <section className="panel stack">
        <h2>{t`At this table`}</h2>
        <ul className="list">
          {members.map(({ number, username, role }) => (
            <li key={number} className="row">
              <b className="grow">{username}</b>
              {isGm ? (
                <select
                  aria-label={t`Role of ${username}`}
                  value={role}
                  onChange={(event) =>
                    reseat.mutate({ number, role: event.target.value as MemberInfo["role"] })
                  }
                >
                  <RoleOptions />
                </select>
              ) : (
                <span className="tag">{t(ROLES[role])}</span>
              )}
              {(isGm || number === state.you.member) && (
                <ConfirmButton
                  question={t`Take ${username} out of ${name}?`}
                  yes={number === state.you.member ? t`Leave the campaign` : t`Take them out`}
                  onConfirm={() => unseat(number)}
                >
                  {number === state.you.member ? t`Leave` : t`Remove`}
                </ConfirmButton>
              )}
            </li>
          ))}
        </ul>
        <Alert>{reseat.error?.message}</Alert>
      </section>
      <section className="panel stack">
        <h2>{t`Other views`}</h2>
        <p className="muted">
          {isGm && t`Check what a player can see, or put the table on a TV.`}{" "}
          {t`The TV screen has large type, and shows only what a spectator may see.`}
        </p>
        <div className="row">
          {isGm && <ViewAsButton />}
          <ScreenLink className="button" />
        </div>
      </section>
      {isGm && (
        <section className="panel">
          <Form
            key={name}
            submit={t`Rename`}
            className="row fields"
            onSubmit={async (values) => {
              const request = { ...inCampaign(campaign), body: { name: values.text("name") } };
              await unwrap(api.PATCH("/api/v1/campaigns/{campaign}", request));
              await refresh();
            }}
          >
            <Field
              label={t`Campaign name`}
              name="name"
              defaultValue={name}
              maxLength={100}
              required
            />
          </Form>
        </section>
      )}
    </Page>
  );
}
