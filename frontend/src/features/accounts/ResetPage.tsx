import { t } from "@lingui/core/macro";
import { useLocation } from "wouter";
import { changeUser } from "../../api/account";
import { api, unwrap } from "../../api/client";
import { Field, Form, type Values } from "../../ui/Form";
import { PublicPage } from "../../ui/Shell";

export function ResetPage({ token }: { token: string }) {
  const [, navigate] = useLocation();

  async function reset(values: Values) {
    const body = { token, new_password: values.text("password") };
    await unwrap(api.POST("/api/v1/auth/reset", { body }));
    await changeUser();
    navigate("/", { replace: true });
  }

  return (
    <PublicPage title={t`Choose a new password`}>
      <Form submit={t`Set password and log in`} onSubmit={reset}>
        <Field
          label={t`Password`}
          name="password"
          type="password"
          autoComplete="new-password"
          hint={t`At least 8 characters.`}
          required
        />
      </Form>
    </PublicPage>
  );
}
