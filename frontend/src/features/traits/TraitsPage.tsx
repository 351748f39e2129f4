import "./book.css";
import { plural, t } from "@lingui/core/macro";
import { type ReactNode, useState } from "react";
import { Link, useSearchParams } from "wouter";
import type { OwnTrait, TraitInUse } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { Alert } from "../../ui/Form";
import { Page } from "../../ui/Shell";
import { BindDialog } from "./BindDialog";
import { Does } from "./Does";
import { GiveDialog } from "./GiveDialog";
import { useBook, useVocabulary } from "./queries";
import { TraitDialog } from "./TraitDialog";

const keyFor = (name: string) => name.toLowerCase().trim().replace(/\s+/g, " ");

export default function TraitsPage() {
  const { send } = useTable();
  const { data: book, error } = useBook();
  const vocabulary = useVocabulary();
  const [search, setSearch] = useSearchParams();
  const [making, setMaking] = useState<{ name: string; was?: OwnTrait }>();
  const [giving, setGiving] = useState<string>();
  if (!book || !vocabulary) {
    return (
      <Page title={t`Traits`}>
        <Alert>{error?.message}</Alert>
      </Page>
    );
  }

  const asked = search.get("name")?.trim();
  const ask = (name?: string) => setSearch(name ? { name } : {}, { replace: true });
  const isAsked = ({ name }: TraitInUse) => keyFor(name) === keyFor(asked ?? "");
  const own = book.own.find(isAsked);
  const edited = making ?? (own && { name: own.name, was: own });
  const forget = (name: string) => send({ type: "forget_trait", name });
  const { unlisted } = book;

  return (
    <Page title={t`Traits`}>
      <p className="muted">
        {t`What you say here holds for everyone in this campaign who has a trait of that name, now or later. Players see only what is on their own sheets.`}
      </p>
      <Section
        title={t`Your own traits`}
        empty={
          !book.own.length && t`None yet. Build one from bonuses, immunities, healing and more.`
        }
        action={
          <button className="primary" onClick={() => setMaking({ name: "" })}>
            {t`Make a trait`}
          </button>
        }
      >
        {book.own.map((trait) => {
          const { name } = trait;
          return (
            <Row key={name} trait={trait} about={<Does sentences={trait.does} />}>
              <button onClick={() => setGiving(name)}>{t`Give to…`}</button>
              <button onClick={() => setMaking({ name, was: trait })}>{t`Change`}</button>
              <ConfirmButton
                className="quiet"
                question={t`Remove ${name}?`}
                detail={t`Sheets keep the name, but it no longer does this.`}
                yes={t`Remove it`}
                onConfirm={() => forget(name)}
              >
                {t`Remove`}
              </ConfirmButton>
            </Row>
          );
        })}
      </Section>
      <Section
        title={t`Not recognized`}
        lead={t`Until you bind one of these to a trait that the rules know, you are only reminded of it.`}
        empty={!book.unrecognized.length && t`Every trait in this campaign is recognized.`}
      >
        {book.unrecognized.map((trait) => (
          <Row key={trait.name} trait={trait}>
            <button onClick={() => ask(trait.name)}>{t`Bind`}</button>
          </Row>
        ))}
        {unlisted > 0 && (
          <li>{plural(unlisted, { one: "And # more name.", other: "And # more names." })}</li>
        )}
      </Section>
      {book.bound.length > 0 && (
        <Section title={t`Bound names`}>
          {book.bound.map((trait) => {
            const { name, means, does } = trait;
            const about = (
              <>
                <p>{means ? t`Played as ${means}` : t`It has no bearing on a fight.`}</p>
                <Does sentences={does} />
              </>
            );
            return (
              <Row key={name} {...{ trait, about }}>
                <button onClick={() => ask(name)}>{t`Change`}</button>
                <ConfirmButton
                  className="quiet"
                  question={t`Unbind ${name}?`}
                  yes={t`Unbind it`}
                  onConfirm={() => forget(name)}
                >
                  {t`Unbind`}
                </ConfirmButton>
              </Row>
            );
          })}
        </Section>
      )}
      {edited ? (
        <TraitDialog
          {...edited}
          vocabulary={vocabulary}
          onClose={() => (setMaking(undefined), ask())}
        />
      ) : (
        asked && (
          <BindDialog
            key={asked}
            name={asked}
            means={book.bound.find(isAsked)?.means}
            vocabulary={vocabulary}
            onOwn={() => setMaking({ name: asked })}
            onClose={() => ask()}
          />
        )
      )}
      {giving && <GiveDialog name={giving} onClose={() => setGiving(undefined)} />}
    </Page>
  );
}

interface SectionProps {
  title: string;
  lead?: string;
  empty?: string | false;
  action?: ReactNode;
  children: ReactNode;
}

function Section({ title, lead, empty, action, children }: SectionProps) {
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

function Row({ trait: { name, holders, more }, about, children }: RowProps) {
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
