import { useEffect, useEffectEvent, useState } from "react";
import type { Noted, Stop } from "../../api/schema.generated";
import { MARKS } from "../words";

/** Safari refuses a page that changes its URL more than about three times a second. */
const SETTLE_MS = 150;

interface Props {
  stops: Stop[];
  index: number;
  notes: Noted[];
  onSeek(seq: number | undefined): void;
}

export function Scrubber({ stops, index, notes, onSeek }: Props) {
  const [dragged, setDragged] = useState<number>();
  const settle = useEffectEvent(() => {
    onSeek(stops[dragged ?? 0]?.seq);
    setDragged(undefined);
  });
  useEffect(() => {
    if (dragged === undefined) return;
    const timer = setTimeout(settle, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [dragged]);

  const noted = new Set(notes.map(({ note }) => note.card));
  const marked = stops.flatMap((stop, place) => {
    const mark = stop.marks.find((each) => each !== "wound");
    const left = `${(100 * place) / Math.max(stops.length - 1, 1)}%`;
    if (!mark && !noted.has(stop.card)) return [];
    return {
      stop,
      left,
      kind: mark ?? "noted",
      ...(mark ? MARKS[mark] : { sign: "⚑", name: "Note" }),
    };
  });
  const shown = dragged ?? index;

  return (
    <div className="scrubber">
      <div className="milestones" aria-hidden>
        {marked.map(({ stop, left, kind, sign, name }) => (
          <span
            key={stop.card}
            className={kind}
            style={{ left }}
            title={`${name}: ${stop.title}`}
            onClick={() => onSeek(stop.seq)}
          >
            {sign}
          </span>
        ))}
      </div>
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={`${shown + 1} of ${stops.length}: ${stops[shown]?.title ?? ""}`}
        min={0}
        max={Math.max(stops.length - 1, 0)}
        value={Math.max(shown, 0)}
        onChange={({ target }) => setDragged(Number(target.value))}
      />
      <select aria-label="Jump to" value="" onChange={({ target }) => onSeek(Number(target.value))}>
        <option value="" disabled>
          Jump to
        </option>
        {marked.map(({ stop, sign, name }) => (
          <option key={stop.card} value={stop.seq}>
            {sign} {name}: {stop.title}
          </option>
        ))}
      </select>
    </div>
  );
}
