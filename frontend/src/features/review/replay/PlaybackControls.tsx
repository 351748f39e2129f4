import { msg, t } from "@lingui/core/macro";
import { useEffect, useEffectEvent, useState } from "react";
import type { Noted, StateView, Stop, Timeline } from "../../../api/schema.generated";
import { Check } from "../../../ui/Form";
import { formatNumber } from "../../../ui/format";
import { WhoseTurn } from "../../turns/WhoseTurn";
import { useAddress } from "../address";
import { useKeys } from "./keys";
import { Scrubber } from "./Scrubber";
import { stepsFrom } from "./stops";

const EXCHANGE_MS = 2000;
const SPEEDS = [0.5, 1, 2, 4, 8];
const ICONS = {
  turnBack: "M11 6v12l-8-6zM20 6v12l-8-6z",
  back: "M18 6v12l-9-6zM6 6h2v12H6z",
  play: "M8 5v14l11-7z",
  pause: "M7 5h4v14H7zM13 5h4v14h-4z",
  forward: "M6 6v12l9-6zM16 6h2v12h-2z",
  turnForward: "M4 6v12l8-6zM13 6v12l8-6z",
};
const STEPS = {
  turnBack: msg`Previous turn`,
  back: msg`Previous exchange`,
  forward: msg`Next exchange`,
  turnForward: msg`Next turn`,
};
type Step = keyof typeof STEPS;

interface Props {
  timeline: Timeline;
  stops: Stop[];
  notes?: Noted[];
  at: number;
  state?: StateView;
  /** Whether the table on the screen is the one `at` this position. */
  arrived: boolean;
  onSeek(seq: number): void;
}

export function PlaybackControls({ timeline, stops, notes, at, state, arrived, onSeek }: Props) {
  const { flag, set } = useAddress();
  const [started, setStarted] = useState(false);
  const [speed, setSpeed] = useState(1);
  const steps = stepsFrom(at, stops, timeline);
  if (started && steps.forward === undefined) setStarted(false);

  function seek(to: number | undefined) {
    setStarted(false);
    if (to !== undefined) onSeek(to);
  }

  function toggle() {
    if (!started) onSeek(steps.forward ?? stops[0]?.seq ?? at);
    setStarted(!started);
  }

  const advance = useEffectEvent(() => steps.forward !== undefined && onSeek(steps.forward));
  useEffect(() => {
    if (!started || !arrived) return;
    const timer = setTimeout(advance, EXCHANGE_MS / speed);
    return () => clearTimeout(timer);
  }, [started, arrived, at, speed]);

  useKeys({
    onArrow(forward, byTurn) {
      if (byTurn) seek(forward ? steps.turnForward : steps.turnBack);
      else seek(forward ? steps.forward : steps.back);
    },
    onSpace: toggle,
    onWriting: () => seek(arrived ? undefined : state?.seq),
  });

  const step = (direction: Step) => (
    <button
      aria-label={t(STEPS[direction])}
      title={t(STEPS[direction])}
      disabled={steps[direction] === undefined}
      onClick={() => seek(steps[direction])}
    >
      <Icon shape={ICONS[direction]} />
    </button>
  );
  const fight = state?.encounter;
  const acting = state?.characters[fight?.acting ?? 0];

  return (
    <section className="transport" aria-label={t`Timeline`}>
      <Scrubber stops={stops} index={steps.index} notes={notes ?? []} onSeek={seek} />
      <div className="buttons">
        {step("turnBack")}
        {step("back")}
        <button
          className="primary"
          aria-label={started ? t`Pause` : t({ message: "Play", context: "a replay" })}
          disabled={!stops.length}
          onClick={toggle}
        >
          <Icon shape={started ? ICONS.pause : ICONS.play} />
        </button>
        {step("forward")}
        {step("turnForward")}
        <select
          aria-label={t({ message: "Speed", context: "of a replay" })}
          value={speed}
          onChange={({ target }) => setSpeed(Number(target.value))}
        >
          {SPEEDS.map((each) => (
            <option key={each} value={each}>
              {formatNumber(each)}×
            </option>
          ))}
        </select>
      </div>
      <p className="position">
        <b>
          {fight
            ? fight.round
              ? t`Round ${{ round: fight.round }}`
              : t`The fight begins`
            : t`Between fights`}
        </b>{" "}
        <span className="muted">{acting && <WhoseTurn name={acting.name} />}</span>
      </p>
      {notes && (
        <Check
          label={t`Show undone`}
          checked={flag("undone")}
          onChange={({ target }) => set({ undone: target.checked })}
        />
      )}
    </section>
  );
}

const Icon = ({ shape }: { shape: string }) => (
  <svg viewBox="0 0 24 24" aria-hidden>
    <path d={shape} />
  </svg>
);
