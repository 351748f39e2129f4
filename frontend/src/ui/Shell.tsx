import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useAccount } from "../api/account";
import { Alert } from "./Form";
import { useTitle } from "./title";

const ICON = `${import.meta.env.BASE_URL}icon.svg`;

export function Header({ name = "Fleshwound", children }: { name?: string; children?: ReactNode }) {
  const account = useAccount().data;
  return (
    <header className="top">
      <Link href="~/" className="brand" aria-label={t`${name}: all campaigns`}>
        <img src={ICON} alt="" />
        <span>{name}</span>
      </Link>
      {children}
      {account && (
        <Link href="~/account" className="me">
          {account.username}
        </Link>
      )}
    </header>
  );
}

export function Page({ title, children }: { title: string; children: ReactNode }) {
  useTitle(title);
  return (
    <main className="page stack">
      <h1>{title}</h1>
      {children}
    </main>
  );
}

export const NoSuchPage = () => <Page title={t`There is no such page`}>{null}</Page>;

/** A page for someone who is not logged in yet. */
export function PublicPage({ title, children }: { title: string; children: ReactNode }) {
  useTitle(title);
  return (
    <main className="door stack">
      <p className="brand">
        <img src={ICON} alt="" />
        Fleshwound
      </p>
      <section className="panel stack">
        <h1>{title}</h1>
        {children}
      </section>
      <small>
        <Trans>An unofficial aid for GURPS, a game that belongs to Steve Jackson Games.</Trans>
      </small>
    </main>
  );
}

export function Failure({ error }: { error: Error }) {
  return (
    <PublicPage title={t`That did not work`}>
      <Alert>{error.message}</Alert>
      <a href="/">{t`Go to your campaigns`}</a>
    </PublicPage>
  );
}

export function NotFound() {
  return <Failure error={new Error(t`There is no such page.`)} />;
}
