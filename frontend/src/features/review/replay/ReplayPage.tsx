import { t } from "@lingui/core/macro";
import { useEffect } from "react";
import { Link } from "wouter";
import type { Card, Noted, Timeline } from "../../../api/schema.generated";
import { useTable } from "../../../live/table";
import { Fold } from "../../../ui/Fold";
import { Alert } from "../../../ui/Form";
import { useTitle } from "../../../ui/title";
import { NoteForm, NoteList, useMayNote } from "../../journal/Notes";
import { CardView } from "../../table/Cards";
import { address, useAddress } from "../address";
import { useNotes } from "../queries";
import { ReviewBar } from "../Views";
import { usePast, useTimeline } from "./past";
import { stopOf } from "./stops";
import { usePosition, Viewer } from "./Viewer";

export function ReplayPage() {
  const { scope } = useAddress();
  return (
    <>
      <ReviewBar />
      <Stretch key={address("", scope)} />
    </>
  );
}

function Stretch() {
  const { scope, number } = useAddress();
  const { data, error, refetch } = useTimeline(scope, number("at") ?? number("card"));
  useTitle(data ? t`Replay of ${{ title: data.title }}` : t`Replay`);
  if (data) return <Replay timeline={data} refetch={refetch} />;
  return (
    <main className="page">
      {error ? <Alert>{error.message}</Alert> : <p className="muted">{t`Winding back…`}</p>}
    </main>
  );
}

function Replay({ timeline, refetch }: { timeline: Timeline; refetch(): unknown }) {
  const { notes, showEarlier } = useNotes(useAddress().scope);
  const { stops, at } = usePosition(timeline);
  const head = useTable().state.seq;
  const isAtEnd = !timeline.later && at >= (stops.at(-1)?.seq ?? 0);
  useEffect(() => void (isAtEnd && refetch()), [isAtEnd, head, refetch]);
  const past = usePast(at);

  return (
    <Viewer
      {...{ timeline, past, notes }}
      renderNow={(card, ended) => (
        <Now
          {...{ card, showEarlier }}
          fightAt={past.data?.state.encounter ? past.data.at : undefined}
          notes={notes.filter(
            ({ note }) => note.card === card.id || (ended && stopOf(note, stops) === ended),
          )}
        />
      )}
    />
  );
}

interface NowProps {
  card: Card;
  notes: Noted[];
  fightAt?: number;
  showEarlier?: () => void;
}

function Now({ card, notes, fightAt, showEarlier }: NowProps) {
  const { isGm } = useTable();
  return (
    <>
      <div aria-live="polite">
        <CardView key={card.id} card={card}>
          <p className="card-links">
            <Link href={`/review/cards/${card.id}`}>{t`Close-up`}</Link>
            {isGm && fightAt && (
              <Link
                href={address("/simulations/new", { at: fightAt })}
              >{t`Simulate from here`}</Link>
            )}
          </p>
        </CardView>
      </div>
      <NoteList of={notes} />
      {showEarlier && <button onClick={showEarlier}>{t`Show earlier notes`}</button>}
      {useMayNote() && (
        <Fold title={t`Note or bookmark`}>
          <NoteForm about={card.id} label={t`A note on this`} />
        </Fold>
      )}
    </>
  );
}
