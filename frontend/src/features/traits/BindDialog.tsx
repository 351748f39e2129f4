import { t } from "@lingui/core/macro";
import { useState } from "react";
import type { CatalogTrait, TraitMeaning, TraitVocabulary } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Dialog } from "../../ui/Dialog";
import { Alert, Field, Form, SelectField } from "../../ui/Form";
import { commaList } from "../../ui/format";
import { Does } from "./Does";
import { useMeaning } from "./queries";
import { Search } from "./Search";

const FACTORS = ["x2", "x3", "x4"];
/** The catalog reads English, whatever the page's language. */
const EXCEPT = "except";

interface Props {
  name: string;
  /** What it is bound to now. */
  means?: string | null;
  vocabulary: TraitVocabulary;
  onOwn(): void;
  onClose(): void;
}

export function BindDialog({ name, means, vocabulary, onOwn, onClose }: Props) {
  const { send } = useTable();
  const [, head = "", rest = ""] = /^([^(]*?) *(?:\((.*)\))?$/.exec(means ?? "") ?? [
    "",
    means ?? "",
  ];
  const [chosen, choose] = useState(head);
  const [details, setDetails] = useState(rest);
  const written = chosen && details.trim() ? `${chosen} (${details.trim()})` : chosen;
  const { data: meaning, error, isCurrent } = useMeaning(name, written);
  const entry = vocabulary.entries.find(({ names }) => names.includes(chosen));
  const bind = (means: string | null) => send({ type: "bind_trait", name, means }).then(onClose);
  const quoted = commaList([meaning?.words, meaning?.page]);

  return (
    <Dialog title={t`What is ${name}?`} onClose={onClose}>
      <div className="stack binding">
        {quoted && <p className="muted">{t`Its file says: ${quoted}`}</p>}
        {chosen ? (
          <Form submit={t`Bind it for the whole campaign`} onSubmit={() => bind(written)}>
            <div className="row">
              <h3 className="grow">
                {chosen} <small>{entry?.page}</small>
              </h3>
              <button type="button" onClick={() => (choose(""), setDetails(""))}>
                {t`Choose another`}
              </button>
            </div>
            <Details {...{ entry, vocabulary, details, setDetails }} />
            <section
              className="element stack"
              aria-label={t`What it would do`}
              aria-busy={!isCurrent}
            >
              {meaning && !error && <Result meaning={meaning} />}
              <Alert>{error?.message}</Alert>
            </section>
          </Form>
        ) : (
          <>
            <Search
              entries={vocabulary.entries}
              likely={meaning?.likely}
              missing={t`The catalog has no such trait.`}
              onChoose={choose}
            />
            <div className="row top-aligned">
              <Form plain submit={t`It has no bearing on a fight`} onSubmit={() => bind(null)} />
              <button onClick={onOwn}>{t`Make it a trait of your own`}</button>
            </div>
          </>
        )}
      </div>
    </Dialog>
  );
}

interface DetailsProps {
  entry?: CatalogTrait;
  vocabulary: TraitVocabulary;
  details: string;
  setDetails(details: string): void;
}

function Details({ entry, vocabulary: { subjects, weapons }, details, setDetails }: DetailsProps) {
  const ifAsked = (blank: string, options: string[]) =>
    entry?.blanks.includes(blank) ? options : [];
  const groups = [
    { label: t`Kind`, options: entry?.forms ?? [] },
    { label: t`Multiplier`, options: ifAsked("factor", FACTORS) },
    { label: t`Against`, options: ifAsked("against", subjects) },
    { label: t`Weapon`, options: ifAsked("weapons", weapons) },
    { label: t`Except`, options: ifAsked("except", subjects).map((each) => `${EXCEPT} ${each}`) },
  ].filter(({ options }) => options.length);
  if (!groups.length && !details && !entry?.blanks.length) return null;
  const add = (detail: string) => setDetails(details.trim() ? `${details}; ${detail}` : detail);
  return (
    <div className="pair">
      {groups.length > 0 && (
        <SelectField label={t`Add a detail`} value="" onChange={({ target }) => add(target.value)}>
          <option value="">{t`Choose…`}</option>
          {groups.map(({ label, options }) => (
            <optgroup key={label} label={label}>
              {options.map((each) => (
                <option key={each}>{each}</option>
              ))}
            </optgroup>
          ))}
        </SelectField>
      )}
      <Field
        label={t`Details`}
        name="means"
        maxLength={200}
        value={details}
        onChange={({ target }) => setDetails(target.value)}
      />
    </div>
  );
}

function Result({ meaning: { does, support, partial, adds_dr } }: { meaning: TraitMeaning }) {
  return (
    <>
      <Does sentences={does} />
      {!does.length && (
        <p>
          {support === "none"
            ? t`It has no bearing on a fight.`
            : t`The sheet’s figures count it already.`}
        </p>
      )}
      {partial && (
        <p className="notice">
          {support === "automated"
            ? t`Some of its words are not understood, so you will be reminded of them.`
            : t`It needs more details to be played. Without them, it is only a reminder.`}
        </p>
      )}
      {adds_dr && (
        <p className="notice">
          {t`This DR is added to the sheet’s. If the sheet’s DR counts it already, lower that.`}
        </p>
      )}
    </>
  );
}
