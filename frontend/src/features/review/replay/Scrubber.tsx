import { msg, t } from "@lingui/core/macro";
import { useEffect, useEffectEvent, useState } from "react";
import type { Noted, Stop } from "../../../api/schema.generated";
import { commaList } from "../../../ui/format";
import { MARKS } from "../marks";
import { stopOf } from "./stops";

/** Safari refuses a page that changes its URL more than about three times a second. */
const SETTLE_MS = 150;
const NOTE = { kind: "note", sign: "⚑", name: msg`Note` };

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

  const noted = new Set(notes.map(({ note }) => stopOf(note, stops)));
  const marked = stops.flatMap((stop, place) => {
    const marks = stop.marks
      .filter((each) => each !== "wound")
      .map((kind) => ({ kind, ...MARKS[kind] }));
    const signs = [...marks, ...(noted.has(stop) ? [NOTE] : [])];
    const left = `${(100 * place) / Math.max(stops.length - 1, 1)}%`;
    const label = `${commaList(signs.map(({ sign, name }) => `${sign} ${t(name)}`))}: ${stop.title}`;
    return signs.length ? { stop, left, signs, label } : [];
  });
  const shown = dragged ?? index;

  return (
    <div className="scrubber">
      <div className="milestones" aria-hidden>
        {marked.map(({ stop, left, signs, label }) => (
          <span key={stop.card} style={{ left }} title={label} onClick={() => onSeek(stop.seq)}>
            {signs.map(({ kind, sign }) => (
              <span key={kind} className={`sign-${kind}`}>
                {sign}
              </span>
            ))}
          </span>
        ))}
      </div>
      <input
        type="range"
        aria-label={t`Position`}
        aria-valuetext={t`${{ position: shown + 1 }} of ${{ count: stops.length }}: ${{ title: stops[shown]?.title ?? "" }}`}
        min={0}
        max={Math.max(stops.length - 1, 0)}
        value={Math.max(shown, 0)}
        onChange={({ target }) => setDragged(Number(target.value))}
      />
      <select
        aria-label={t`Jump to`}
        value={marked.find(({ stop }) => stop === stops[index])?.stop.seq ?? ""}
        onChange={({ target }) => onSeek(Number(target.value))}
      >
        <option value="" disabled>
          {t`Jump to`}
        </option>
        {marked.map(({ stop, label }) => (
          <option key={stop.card} value={stop.seq}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}
