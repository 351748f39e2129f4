import { useEffect } from "react";
import { Link } from "wouter";
import type { Card, Noted, Timeline } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Cards, CardView } from "../../table/Cards";
import { Fold } from "../../ui/Fold";
import { Alert } from "../../ui/Form";
import { useTitle } from "../../ui/Shell";
import { address, useAddress } from "../address";
import { NoteForm, NoteList, useMayNote } from "../Notes";
import { useNotes } from "../queries";
import { ReviewBar } from "../Views";
import { usePast, useTimeline } from "./past";
import { PastTable } from "./PastTable";
import { stopOf } from "./stops";
import { Transport } from "./Transport";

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
  useTitle(data ? `Replay of ${data.title}` : "Replay");
  if (data) return <Replay timeline={data} refetch={refetch} />;
  return (
    <main className="page">
      {error ? <Alert>{error.message}</Alert> : <p className="muted">Winding back…</p>}
    </main>
  );
}

function Replay({ timeline, refetch }: { timeline: Timeline; refetch(): unknown }) {
  const { scope, number, flag, set } = useAddress();
  const notes = useNotes(scope);
  const stops = timeline.stops.filter((stop) => flag("undone") || !stop.undone);
  const linked = timeline.stops.find(({ card }) => card === number("card"))?.seq ?? number("card");
  const first = timeline.earlier ? 0 : (timeline.stops[0]?.seq ?? timeline.after);
  const last = timeline.later ? Infinity : (timeline.stops.at(-1)?.seq ?? timeline.after);
  const at = Math.min(Math.max(number("at") ?? linked ?? stops[0]?.seq ?? first, first), last);
  const head = useTable().state.seq;
  const isAtEnd = !timeline.later && at >= (stops.at(-1)?.seq ?? 0);
  useEffect(() => void (isAtEnd && refetch()), [isAtEnd, head, refetch]);
  const { data: past, error, isPlaceholderData } = usePast(at);
  const cards = (past?.cards ?? []).filter(
    (card) => card.id > timeline.after && (flag("undone") || !card.undone),
  );
  // A long exchange may end after others that began later.
  const ended = stops.find(({ seq }) => seq === past?.at);
  const now =
    cards.find(({ id }) => id === ended?.card) ?? cards.find((card) => card.kind !== "turn");

  return (
    <main className={past?.state.map ? "table replay mapped" : "table replay"}>
      <h1 className="unseen">Replay of {timeline.title}</h1>
      {past && <PastTable {...past} />}
      <section className="stage stack" aria-label="Now">
        <Alert>{error?.message}</Alert>
        {ended?.undone && now?.kind !== "note" && (
          <p className="notice">The GM went on to undo this.</p>
        )}
        {now ? (
          <Now
            card={now}
            notes={notes.filter(
              ({ note }) => note.card === now.id || (ended && stopOf(note, stops) === ended),
            )}
          />
        ) : (
          past && <p className="empty">Nothing has happened yet.</p>
        )}
      </section>
      <section className="log" aria-label="Log">
        <Cards of={cards.filter((card) => card !== now)} linked />
      </section>
      <Transport
        {...{ timeline, stops, at, notes }}
        state={past?.state}
        arrived={Boolean(past) && !isPlaceholderData}
        onSeek={(to) => set({ at: to, card: undefined })}
      />
    </main>
  );
}

function Now({ card, notes }: { card: Card; notes: Noted[] }) {
  return (
    <>
      <div aria-live="polite">
        <CardView key={card.id} card={card}>
          <p className="card-links">
            <Link href={`/review/cards/${card.id}`}>Close-up</Link>
          </p>
        </CardView>
      </div>
      <NoteList of={notes} />
      {useMayNote() && (
        <Fold title="Note or bookmark">
          <NoteForm about={card.id} label="A note on this" />
        </Fold>
      )}
    </>
  );
}
