import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link, useLocation } from "wouter";
import { changeUser } from "../../api/account";
import { api, unwrap } from "../../api/client";
import type { Credentials } from "../../api/schema.generated";
import { Field, Form } from "../../ui/Form";
import { PublicPage } from "../../ui/Shell";

interface Props {
  submit: string;
  isNew?: boolean;
  onSubmit(credentials: Credentials): Promise<unknown>;
}

export function CredentialsForm({ submit, isNew, onSubmit }: Props) {
  return (
    <Form
      submit={submit}
      onSubmit={async (values) => {
        await onSubmit({ username: values.text("username"), password: values.text("password") });
        await changeUser();
      }}
    >
      <Field
        label={t`Username`}
        name="username"
        autoComplete="username"
        autoCapitalize="none"
        required
      />
      <Field
        label={t`Password`}
        name="password"
        type="password"
        autoComplete={isNew ? "new-password" : "current-password"}
        hint={isNew ? t`At least 8 characters.` : undefined}
        required
      />
    </Form>
  );
}

export function LoginForm() {
  return (
    <CredentialsForm
      submit={t`Log in`}
      onSubmit={(body) => unwrap(api.POST("/api/v1/auth/login", { body }))}
    />
  );
}

export function LoginPage() {
  return (
    <PublicPage title={t`Log in`}>
      <LoginForm />
      <small>
        <Trans>
          No account yet? Ask your GM for an invitation link. On a new server, open the set-up link
          that it printed as it started.
        </Trans>
      </small>
    </PublicPage>
  );
}

export function SetupPage({ token }: { token: string }) {
  const [, navigate] = useLocation();
  return (
    <PublicPage title={t`Set up your server`}>
      <p>{t`This first account is the administrator’s. It can run campaigns too.`}</p>
      <CredentialsForm
        submit={t`Create account`}
        isNew
        onSubmit={async (credentials) => {
          await unwrap(api.POST("/api/v1/auth/setup", { body: { ...credentials, token } }));
          navigate("/", { replace: true });
        }}
      />
      <small>
        <Trans>
          Already set up? <Link href="/">Log in</Link>
        </Trans>
      </small>
    </PublicPage>
  );
}
