import { t } from "@lingui/core/macro";
import type { CSSProperties } from "react";
import type { Tug as Contest, TugSide } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { percent } from "../../ui/format";

/** Of a long contest, only the latest rounds are shown. The card's sums have them all. */
const MOST_ROLLS = 8;

/** The two sides push on one bar, and it ends up at the loser's end. */
export function LeadBar({ lead, label }: { lead: number; label: string }) {
  return (
    <div
      className="lead-bar"
      role="img"
      aria-label={label}
      style={{ "--lead": lead } as CSSProperties}
    >
      <span />
      <i />
      <span />
    </div>
  );
}

export function ContestProgress({ of: { first, second, odds, lead } }: { of: Contest }) {
  const { name } = lead > 0 ? first : second;
  const standing = Math.abs(lead) === 1 ? t`${name} has won` : t`${name} is ahead`;
  return (
    <div className="tug">
      <SideHeading name={first.name} label={first.label} score={first.score} />
      <SideHeading name={second.name} label={second.label} score={second.score} />
      <LeadBar lead={lead} label={lead ? standing : t`Neither is ahead`} />
      <Rolls of={first} />
      <Rolls of={second} />
      {odds && (
        <p className="odds">
          <b>{t`Wins ${{ chance: percent(odds.win) }}`}</b>
          {odds.tie > 0.0005 && (
            <span className="muted">{t`tie ${{ chance: percent(odds.tie) }}`}</span>
          )}
          <b>{t`Wins ${{ chance: percent(odds.lose) }}`}</b>
        </p>
      )}
    </div>
  );
}

export function SideHeading({
  name,
  label,
  score,
}: {
  name?: string;
  label: string;
  score?: number | null;
}) {
  return (
    <div className="side">
      <b>
        <bdi>{name}</bdi>
      </b>
      <small>
        {label} {score != null && <b>{score}</b>}
      </small>
    </div>
  );
}

function Rolls({ of: { name, pulls, derivation, is_plain } }: { of: TugSide }) {
  return (
    <div className="side">
      <ol className="contest-rolls" aria-label={t`${name}’s rolls`}>
        {pulls.length > MOST_ROLLS && <li className="muted">…</li>}
        {pulls.slice(-MOST_ROLLS).map(({ total, success }, index) => (
          <li key={index} className={success ? "made" : "failed"}>
            {total} {success ? "✓" : "✗"}
          </li>
        ))}
      </ol>
      {!is_plain && <small>{derivation}</small>}
    </div>
  );
}

/** The contests under way, but for one that the viewer's own prompt shows. */
export function OngoingContests() {
  const { state, cards, isGm } = useTable();
  const asked = state.prompts.filter((each) => (isGm ? each.waits_for === "gm" : each.question));
  const watched = cards.filter(
    ({ id, waiting, tug }) =>
      waiting && tug && Math.abs(tug.lead) < 1 && !asked.some((each) => each.exchange === id),
  );
  return watched.map(({ id, title, tug }) => (
    <section key={id} className="panel stack" aria-label={t`Contest`}>
      <h2>{title}</h2>
      {tug && <ContestProgress of={tug} />}
    </section>
  ));
}
