import { t } from "@lingui/core/macro";
import { useState } from "react";
import { Link, useSearchParams } from "wouter";
import type { OwnTrait, TraitInUse } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Alert } from "../../ui/Form";
import { Page } from "../../ui/Shell";
import { BindDialog } from "./BindDialog";
import { Does } from "./Does";
import { GiveDialog } from "./GiveDialog";
import { useBook, useVocabulary } from "./queries";
import { keyFor, RemoveButton, Row, Section, UnbindButton, Unlisted } from "./Rulings";
import { TraitDialog } from "./TraitDialog";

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

  return (
    <Page title={t`Traits`}>
      <p className="muted">
        {t`What you say here holds for everyone in this campaign who has a trait of that name, now or later. Players see only what is on their own sheets.`}{" "}
        <Link href="/spells">{t`Spells have a page like this one.`}</Link>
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
              <RemoveButton name={name} onForget={forget} />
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
        <Unlisted unlisted={book.unlisted} />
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
                <UnbindButton name={name} onForget={forget} />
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
