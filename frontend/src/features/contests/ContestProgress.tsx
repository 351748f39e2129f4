import type { CSSProperties } from "react";
import type { Tug as Contest, TugSide, VolleyView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { percent } from "../../ui/words";
import { Offer } from "../prompts/Offer";
import { returnsFire, useManeuverOptions } from "../turns/maneuverOptions";

/** Of a long contest, only the latest rounds are shown. The card's sums have them all. */
const MOST_PULLS = 8;

/** The two sides push on one bar, and it ends up at the loser's end. */
function Rope({ lead, label }: { lead: number; label: string }) {
  return (
    <div className="rope" role="img" aria-label={label} style={{ "--lead": lead } as CSSProperties}>
      <span />
      <i />
      <span />
    </div>
  );
}

export function Tug({ of: { first, second, odds, lead } }: { of: Contest }) {
  const leader = lead > 0 ? first : second;
  const standing = `${leader.name} ${Math.abs(lead) === 1 ? "has won" : "is ahead"}`;
  return (
    <div className="tug">
      <Heading name={first.name} label={first.label} score={first.score} />
      <Heading name={second.name} label={second.label} score={second.score} />
      <Rope lead={lead} label={lead ? standing : "Neither is ahead"} />
      <Pulls of={first} />
      <Pulls of={second} />
      {odds && (
        <p className="odds">
          <b>Wins {percent(odds.win)}</b>
          {odds.tie > 0.0005 && <span className="muted">tie {percent(odds.tie)}</span>}
          <b>Wins {percent(odds.lose)}</b>
        </p>
      )}
    </div>
  );
}

function Heading({ name, label, score }: { name?: string; label: string; score?: number | null }) {
  return (
    <div className="side">
      <b>{name}</b>
      <small>
        {label} {score != null && <b>{score}</b>}
      </small>
    </div>
  );
}

function Pulls({ of: { name, pulls, derivation, label, score } }: { of: TugSide }) {
  return (
    <div className="side">
      <ol className="pulls" aria-label={`${name}’s rolls`}>
        {pulls.length > MOST_PULLS && <li className="muted">…</li>}
        {pulls.slice(-MOST_PULLS).map(({ total, success }, index) => (
          <li key={index} className={success ? "made" : "failed"}>
            {total} {success ? "✓" : "✗"}
          </li>
        ))}
      </ol>
      {!["", label, name].some((each) => `${each} ${score}`.trim() === derivation) && (
        <small>{derivation}</small>
      )}
    </div>
  );
}

function ReturnFire({ of: { character, foe } }: { of: VolleyView }) {
  const { state, act } = useTable();
  const turn = state.characters[character]?.maneuver ? null : state.encounter?.turn;
  return useManeuverOptions(character)
    .filter(returnsFire)
    .map(
      ({ label, detail, score, command }) =>
        command.type === "attack" &&
        command.target === foe && (
          <Offer
            key={label}
            {...{ label, detail, score }}
            suggested
            barred={false}
            onClick={() => act({ ...command, turn })}
          />
        ),
    );
}

function Volley({ of }: { of: VolleyView }) {
  const { character, foe, label, foe_label, parries } = of;
  const { characters, encounter } = useTable().state;
  const isDue = encounter?.acting === character && characters[character]?.controls;
  const due = { name: characters[character]?.name, label };
  const other = { name: characters[foe]?.name, label: foe_label };
  // Whoever fired first stays on the left.
  const [first, second] = parries % 2 ? [other, due] : [due, other];
  const news = `${due.name} is to return fire`;
  return (
    <section className="panel stack" aria-label="Volley">
      {isDue && <ReturnFire of={of} />}
      <div className="tug">
        <Heading {...first} />
        <Heading {...second} />
        <Rope lead={parries % 2 ? 0.4 : -0.4} label={news} />
      </div>
      <p className="muted">
        A volley, with {parries} {parries > 1 ? "parries" : "parry"} so far. {news}.
      </p>
    </section>
  );
}

/** What is locked in a struggle now, but for a contest that the viewer's own prompt shows. */
export function Clashes() {
  const { state, cards, isGm } = useTable();
  const asked = state.prompts.filter((each) => (isGm ? each.waits_for === "gm" : each.question));
  const watched = cards.filter(
    ({ id, waiting, tug }) =>
      waiting && tug && Math.abs(tug.lead) < 1 && !asked.some((each) => each.exchange === id),
  );
  return (
    <>
      {watched.map(({ id, title, tug }) => (
        <section key={id} className="panel stack" aria-label="Contest">
          <h2>{title}</h2>
          {tug && <Tug of={tug} />}
        </section>
      ))}
      {state.volleys.map((each) => (
        <Volley key={[each.character, each.foe].sort().join()} of={each} />
      ))}
    </>
  );
}
