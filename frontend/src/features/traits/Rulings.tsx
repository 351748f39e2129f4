/** The parts of a page of the GM's book: his traits, or his spells. */
import "./book.css";
import { plural, t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { TraitInUse } from "../../api/schema.generated";
import { ConfirmButton } from "../../ui/ConfirmButton";

export const keyFor = (name: string) => name.toLowerCase().trim().replace(/\s+/g, " ");

interface SectionProps {
  title: string;
  lead?: string;
  empty?: string | false;
  action?: ReactNode;
  children: ReactNode;
}

export function Section({ title, lead, empty, action, children }: SectionProps) {
  return (
    <section className="panel stack" aria-label={title}>
      <div className="row">
        <h2 className="grow">{title}</h2>
        {action}
      </div>
      {(empty || lead) && <p className="muted">{empty || lead}</p>}
      <ul className="list">{children}</ul>
    </section>
  );
}

interface RowProps {
  trait: TraitInUse;
  about?: ReactNode;
  children: ReactNode;
}

export function Row({ trait: { name, holders, more }, about, children }: RowProps) {
  return (
    <li className="row top-aligned ruling" aria-label={name}>
      <div>
        <h3>{name}</h3>
        {about}
        <small className="holders">
          {holders.map(({ name, character }) => (
            <Link key={character ?? name} href={`/characters/${character ?? "bestiary"}`}>
              {character ? name : t`${name} (bestiary)`}
            </Link>
          ))}
          {more > 0 && <span>{t`and ${more} more`}</span>}
          {!holders.length && t`Nobody has it yet.`}
        </small>
      </div>
      <div className="row">{children}</div>
    </li>
  );
}

interface ForgetProps {
  name: string;
  onForget(name: string): Promise<unknown>;
}

export function RemoveButton({ name, onForget }: ForgetProps) {
  return (
    <ConfirmButton
      className="quiet"
      question={t`Remove ${name}?`}
      detail={t`Sheets keep the name, but it no longer does this.`}
      yes={t`Remove it`}
      onConfirm={() => onForget(name)}
    >
      {t`Remove`}
    </ConfirmButton>
  );
}

export function UnbindButton({ name, onForget }: ForgetProps) {
  return (
    <ConfirmButton
      className="quiet"
      question={t`Unbind ${name}?`}
      yes={t`Unbind it`}
      onConfirm={() => onForget(name)}
    >
      {t`Unbind`}
    </ConfirmButton>
  );
}

export function Unlisted({ unlisted }: { unlisted: number }) {
  return (
    unlisted > 0 && (
      <li>{plural(unlisted, { one: "And # more name.", other: "And # more names." })}</li>
    )
  );
}
