import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useLocation } from "wouter";
import { changeUser, useAccount } from "../../api/account";
import { api, reread, unwrap } from "../../api/client";
import { Alert, Field, Form, SelectField, type Values } from "../../ui/Form";
import { shortDate } from "../../ui/format";
import { Header, Page } from "../../ui/Shell";
import { chooseTheme, chosenTheme } from "../../ui/theme";
import { Storage } from "./Storage";

const refreshTokens = () => reread("tokens");

export default function AccountPage() {
  const account = useAccount().data;
  const [, navigate] = useLocation();
  if (!account) return null;

  async function logOut() {
    await unwrap(api.POST("/api/v1/auth/logout"));
    await changeUser();
    navigate("/");
  }

  return (
    <>
      <Header />
      <Page title={account.username}>
        <section className="panel row fields spread">
          <SelectField
            label={t`Theme`}
            defaultValue={chosenTheme()}
            onChange={(event) => chooseTheme(event.target.value)}
          >
            <option value="">{t`As this device`}</option>
            <option value="light">{t`Light`}</option>
            <option value="dark">{t`Dark`}</option>
          </SelectField>
          {account.is_admin && (
            <a className="button" href="/admin/">
              {t`Administration`}
            </a>
          )}
          <Form submit={t`Log out`} onSubmit={logOut} />
        </section>
        <Password />
        <Storage />
        <Tokens username={account.username} />
      </Page>
    </>
  );
}

function Password() {
  async function change(values: Values) {
    const body = { password: values.text("password"), new_password: values.text("new_password") };
    await unwrap(api.POST("/api/v1/auth/password", { body }));
    await refreshTokens();
  }

  return (
    <section className="panel stack">
      <h2>{t`Password`}</h2>
      <p className="muted">{t`Changing it logs out your other devices and revokes your API tokens.`}</p>
      <Form
        submit={t`Change password`}
        done={t`Your password is changed.`}
        className="row fields"
        onSubmit={change}
      >
        <Field label={t`Current password`} name="password" type="password" required />
        <Field
          label={t`New password`}
          name="new_password"
          type="password"
          autoComplete="new-password"
          required
        />
      </Form>
    </section>
  );
}

function Tokens({ username }: { username: string }) {
  const [made, setMade] = useState<{ name: string; token: string }>();
  const tokens = useQuery({
    queryKey: ["tokens"],
    queryFn: () => unwrap(api.GET("/api/v1/auth/tokens")),
  });
  const revoke = useMutation({
    mutationFn: (id: number) =>
      unwrap(api.DELETE("/api/v1/auth/tokens/{id}", { params: { path: { id } } })),
    onSuccess: refreshTokens,
  });

  async function create(values: Values) {
    const body = { username, password: values.text("password"), name: values.text("name") };
    setMade({ name: body.name, ...(await unwrap(api.POST("/api/v1/auth/token", { body }))) });
    await refreshTokens();
  }

  return (
    <section className="panel stack">
      <h2>{t`API tokens`}</h2>
      <p className="muted">
        <Trans>
          A token lets a program play as you. See the <a href="/api/v1/docs">API reference</a>.
        </Trans>
      </p>
      <ul className="list">
        {tokens.data?.results.map((token) => (
          <li key={token.id} className="row spread">
            <span>
              {token.name} <small>{shortDate(token.created)}</small>
            </span>
            <button onClick={() => revoke.mutate(token.id)}>{t`Revoke`}</button>
          </li>
        ))}
      </ul>
      <Alert>{revoke.error?.message}</Alert>
      {made && (
        <Field
          label={t`Your new token “${{ name: made.name }}”, shown this once`}
          value={made.token}
          readOnly
        />
      )}
      <Form submit={t`Create token`} className="row fields" onSubmit={create}>
        <Field label={t`Token name`} name="name" maxLength={100} required />
        <Field label={t`Your password`} name="password" type="password" required />
      </Form>
    </section>
  );
}
