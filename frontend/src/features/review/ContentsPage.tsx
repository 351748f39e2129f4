import { plural, t } from "@lingui/core/macro";
import { useState } from "react";
import { Link } from "wouter";
import type { Fight, Noted, Session } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Fold } from "../../ui/Fold";
import { commaList, mediumDate } from "../../ui/format";
import { Page } from "../../ui/Shell";
import { GameSession } from "../journal/GameSession";
import { NoteList } from "../journal/Notes";
import { SessionControls } from "../journal/SessionControls";
import { address } from "./address";
import { Downloads } from "./Downloads";
import { useJournal, useNotes } from "./queries";
import { Views } from "./Views";

const AT_FIRST = 10;

export function ContentsPage() {
  const { isGm } = useTable();
  const journal = useJournal();
  const { notes, showEarlier } = useNotes();
  const [shown, setShown] = useState(AT_FIRST);
  if (!journal) return <Page title={t`Review`}>{null}</Page>;
  const { sessions, encounters } = journal;
  const notesOf = ({ id, closed }: Session) =>
    notes.filter(({ note }) => id <= note.card && note.card <= (closed ?? note.card));
  const fightsOf = ({ id, closed }: Session) =>
    encounters.filter(({ first, last }) => first < (closed ?? Infinity) && id < (last ?? Infinity));
  const placed = new Set(sessions.flatMap(notesOf));

  return (
    <Page title={t`Review`}>
      {isGm && <GameSession />}
      {!sessions.length && !encounters.length && (
        <p className="empty">{t`Once a fight has begun, you can replay it here.`}</p>
      )}
      {sessions
        .slice(-shown)
        .toReversed()
        .map((session) => (
          <section key={session.id} className="panel stack session" aria-label={session.name}>
            <div className="row">
              <div className="row grow">
                <h2>{session.name}</h2>
                <small>{mediumDate(session.time)}</small>
                {!session.closed && (
                  <span className="tag wait">
                    {t({ message: "Open", context: "of a game session" })}
                  </span>
                )}
                {session.revealed && <span className="tag">{t`Revealed`}</span>}
              </div>
              <Views of={{ session: session.id }} name={t`Review ${{ name: session.name }}`} />
            </div>
            <Fights of={fightsOf(session)} />
            <FoldedNotes of={notesOf(session)} />
            <Downloads of={{ session: session.id }} />
            {isGm && <SessionControls session={session} />}
          </section>
        ))}
      {sessions.length > shown && (
        <button onClick={() => setShown(shown + 2 * AT_FIRST)}>{t`Show earlier sessions`}</button>
      )}
      {showEarlier && <button onClick={showEarlier}>{t`Show earlier notes`}</button>}
      <section className="panel stack" aria-label={t`The whole campaign`}>
        <div className="row">
          <h2 className="grow">{t`The whole campaign`}</h2>
          <Views of={{}} name={t`Review the whole campaign`} />
        </div>
        <Fights of={encounters.filter((each) => !each.session).toReversed()} />
        <FoldedNotes of={notes.filter((each) => !placed.has(each))} />
        <Downloads of={{}} whole />
      </section>
    </Page>
  );
}

function Fights({ of }: { of: Fight[] }) {
  return (
    <ul className="list">
      {of.map(({ id, name, fighters, last }) => (
        <li key={id} className="fight">
          <Link href={address("/review/replay", { encounter: id })}>
            <b>{name}</b> {!last && <span className="tag wait">{t`Under way`}</span>}
            <small className="clamped">{commaList(fighters)}</small>
          </Link>
          <Link
            className="button quiet"
            href={address("/review/stats", { encounter: id })}
            aria-label={t`Statistics of ${name}`}
          >
            {t`Statistics`}
          </Link>
        </li>
      ))}
    </ul>
  );
}

function FoldedNotes({ of }: { of: Noted[] }) {
  return (
    of.length > 0 && (
      <Fold
        title={t`Notes and bookmarks`}
        note={plural({ count: of.length }, { one: "# note", other: "# notes" })}
      >
        <NoteList of={of} linked />
      </Fold>
    )
  );
}
