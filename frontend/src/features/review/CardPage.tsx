import { t } from "@lingui/core/macro";
import { Link, useLocation } from "wouter";
import { api, unwrapAs } from "../../api/client";
import type { Closeup } from "../../api/schema.generated";
import { usePreview } from "../../live/preview";
import { Alert } from "../../ui/Form";
import { dateAndTime } from "../../ui/format";
import { Page } from "../../ui/Shell";
import { NoteForm, NoteList } from "../journal/Notes";
import { CardView, DiceFaces } from "../table/Cards";
import { address, scopeAround, useAddress } from "./address";
import { useJournal, useNotes } from "./queries";
import { WhatIf } from "./WhatIf";

/** The card that the event at `seq` is on. */
export function CardPage({ seq }: { seq: number }) {
  const { data, error } = usePreview(["closeup", seq], (path) =>
    unwrapAs<Closeup>(
      api.GET("/api/v1/campaigns/{campaign}/cards/{seq}", { params: { path: { ...path, seq } } }),
    ),
  );
  return (
    <Page title={t`Close-up`}>
      <Alert>{error?.message}</Alert>
      {data && <Details of={data} />}
    </Page>
  );
}

function Details({ of }: { of: Closeup }) {
  const { id, card, lines } = of;
  const [location] = useLocation();
  const { params, number } = useAddress();
  const seq = number("event") ?? Number(location.split("/").at(-1));
  const { notes, showEarlier } = useNotes({ card: id });
  const replay = { ...scopeAround(useJournal(), id), card: id, undone: card?.undone };

  return (
    <>
      <div className="row spread">
        <p className="muted">{card?.time && dateAndTime(card.time)}</p>
        <Link className="button" href={address("/review/replay", replay)}>
          {t`Replay from here`}
        </Link>
      </div>
      {of.what_if && card ? (
        <WhatIf closeup={of} card={card} />
      ) : (
        card && <CardView card={card} open />
      )}
      <section className="panel stack" aria-label={t`Events`}>
        <h2>{t`Event by event`}</h2>
        <ol className="list">
          {lines.map((line) => (
            <li key={line.seq} className="event" aria-current={line.seq === seq}>
              <Link
                replace
                href={address(location, { ...Object.fromEntries(params), event: line.seq })}
              >
                <small>{line.seq}</small>
                <span>
                  {line.text} <DiceFaces of={line.faces} />
                </span>
              </Link>
              <NoteList of={notes.filter(({ note }) => note.about === line.seq)} />
            </li>
          ))}
        </ol>
        {showEarlier && <button onClick={showEarlier}>{t`Show earlier notes`}</button>}
        <NoteForm about={seq} label={t`A note on event ${seq}`} />
      </section>
    </>
  );
}
