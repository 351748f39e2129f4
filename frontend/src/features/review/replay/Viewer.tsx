import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Card, Noted, StateView, Stop, Timeline } from "../../../api/schema.generated";
import { Alert } from "../../../ui/Form";
import { Cards } from "../../table/Cards";
import { useAddress } from "../address";
import { PastTable } from "./PastTable";
import { PlaybackControls } from "./PlaybackControls";
import { isRewound } from "./stops";

export interface Past {
  at: number;
  state: StateView;
  /** Newest first. */
  cards: Card[];
}

/** The stops that are shown, and the `seq` that the address points to. */
export function usePosition(timeline: Timeline) {
  const { number, flag } = useAddress();
  const stops = timeline.stops.filter((stop) => flag("undone") || !stop.undone);
  const linked = timeline.stops.find(({ card }) => card === number("card"))?.seq ?? number("card");
  const first = timeline.earlier ? 0 : (timeline.stops[0]?.seq ?? timeline.after);
  const last = timeline.later ? Infinity : (timeline.stops.at(-1)?.seq ?? timeline.after);
  const at = Math.min(Math.max(number("at") ?? linked ?? stops[0]?.seq ?? first, first), last);
  return { stops, at };
}

interface Props {
  timeline: Timeline;
  past: { data?: Past; error: Error | null; isPlaceholderData: boolean };
  /** Only what is in the campaign's log has notes, close-ups and undos. */
  notes?: Noted[];
  renderNow(card: Card, ended: Stop | undefined): ReactNode;
}

export function Viewer({ timeline, past: fetched, notes, renderNow }: Props) {
  const { flag, set } = useAddress();
  const { stops, at } = usePosition(timeline);
  const { data: past, error, isPlaceholderData } = fetched;
  const cards = (past?.cards ?? []).filter(
    (card) => card.id > timeline.after && (flag("undone") || !card.undone),
  );
  // A long exchange may end after others that began later.
  const ended = stops.find(({ seq }) => seq === past?.at);
  const now =
    cards.find(({ id }) => id === ended?.card) ?? cards.find((card) => card.kind !== "turn");

  return (
    <main className={past?.state.map ? "table replay mapped" : "table replay"}>
      <h1 className="unseen">{t`Replay of ${{ title: timeline.title }}`}</h1>
      {past && <PastTable {...past} />}
      <section className="stage stack" aria-label={t`Now`}>
        <Alert>{error?.message}</Alert>
        {past && isRewound(past.at, timeline.stops) && (
          <p className="notice">{t`The GM went on to undo this.`}</p>
        )}
        {now
          ? renderNow(now, ended)
          : past && <p className="empty">{t`Nothing has happened yet.`}</p>}
      </section>
      <section className="log" aria-label={t`Log`}>
        <Cards of={cards.filter((card) => card !== now)} linked={Boolean(notes)} />
      </section>
      <PlaybackControls
        {...{ timeline, stops, at, notes }}
        state={past?.state}
        arrived={Boolean(past) && !isPlaceholderData}
        onSeek={(to) => set({ at: to, card: undefined })}
      />
    </main>
  );
}
