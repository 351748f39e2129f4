import { msg, t } from "@lingui/core/macro";
import { memo, type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { Card, CheckRow, VictimRow, Working } from "../../api/schema.generated";
import { factsOf } from "../blasts/victims";
import { ContestProgress } from "../contests/ContestProgress";
import { brief, folded, happenings } from "./folding";
import { CardReminders } from "./Reminders";

const TONES = {
  unfinished: msg`Cut short`,
  miss: msg`Miss`,
  defended: msg`Defended`,
  graze: msg`Graze`,
  hit: msg`Hit`,
  live: msg`Fuse lit`,
};

interface ListProps {
  of: Card[];
  /** An opened card leads on to its close-up. */
  linked?: boolean;
  offer?(card: Card): ReactNode;
}

export function Cards({ of, linked, offer }: ListProps) {
  // The status bar tells whose turn it is. A turn needs a card only when it starts with news.
  const told = of.filter((card) => card.kind !== "turn" || card.notes.length > 0);
  return (
    <div className="cards">
      {told.map((card) => (
        <CardView key={card.id} card={card} linked={linked}>
          {offer?.(card)}
        </CardView>
      ))}
    </div>
  );
}

interface Props {
  card: Card;
  linked?: boolean;
  open?: boolean;
  children?: ReactNode;
}

export const CardView = memo(function CardView({ card, linked, open, children }: Props) {
  const [isUnfolded, setUnfolded] = useState(open);
  const told = happenings(card);
  const notes = isUnfolded ? told : folded(told).map(brief);
  const spoken = card.kind === "chat" || card.kind === "roll";
  const verdict = card.undone
    ? t`Undone`
    : card.waiting
      ? t`Waiting`
      : card.tone && t(TONES[card.tone]);
  const face = (
    <>
      {spoken && <span className="speaker">{speakerText(card)}</span>}
      {card.kind === "check" && card.to && (
        <span className="speaker">{t`Not shown to the table`}</span>
      )}
      {verdict && <span className="verdict">{verdict}</span>}
      <span className="title">{card.title}</span>
      {notes.length > 0 && <span className="notes">{notes.join("\n")}</span>}
      {card.warnings.length > 0 && (
        <span className="notes warning">{t`Overruled: ${{ objections: card.warnings.join(" ") }}`}</span>
      )}
    </>
  );
  // The class "check" is a checkbox's.
  const kind = card.kind === "check" ? "checked" : card.kind;
  const classes = ["card", kind, card.tone, card.to && "secret", card.undone && "undone"];
  return (
    <article className={classes.filter(Boolean).join(" ")}>
      <Expandable workings={card.workings} open={open} closeup={linked ? card.id : undefined}>
        {face}
      </Expandable>
      {card.abridged ? (
        <p className="face rest muted">
          {t`Only part of this long card is here.`}{" "}
          {linked && <Link href={`/review/cards/${card.id}`}>{t`See all of it`}</Link>}
        </p>
      ) : (
        notes.some((note, index) => note !== told[index]) && (
          <button type="button" className="rest quiet" onClick={() => setUnfolded(true)}>
            {t`Show the rest`}
          </button>
        )
      )}
      {card.tug && <ContestProgress of={card.tug} />}
      {card.victims.length > 0 && (
        <ul className="victims" aria-label={t`Victims`}>
          {card.victims.map((row) => (
            <li key={row.character}>
              <Expandable workings={row.workings}>
                <Victim row={row} />
              </Expandable>
            </li>
          ))}
        </ul>
      )}
      {card.checks.length > 0 && (
        <ul className="victims" aria-label={t`Results`}>
          {card.checks.map((row) => (
            <Checked key={row.character} row={row} />
          ))}
        </ul>
      )}
      {card.reminders?.map((each) => (
        <CardReminders key={each.character} of={each} open={open} />
      ))}
      {children}
    </article>
  );
});

function speakerText({ author, to }: Card) {
  if (!author || !to) return author;
  return to === "gm" ? t`${author} to the GM` : t`${author} to ${{ listener: to }}`;
}

function Checked({ row }: { row: CheckRow }) {
  const tone = !row.outcome ? "muted" : row.outcome.endsWith("success") ? "passed" : "spent";
  return (
    <li className="face">
      <span className="heading">
        <b>
          <bdi>{row.name}</bdi>
        </b>{" "}
        <b className={tone}>{row.result}</b>
      </span>
      {row.detail && <small>{row.detail}</small>}
    </li>
  );
}

function Victim({ row }: { row: VictimRow }) {
  return (
    <>
      <span className="heading">
        <b>
          <bdi>{row.name}</bdi>
        </b>{" "}
        <b className={row.hurt ? "spent" : "muted"}>{row.harm}</b>
      </span>
      <small>{factsOf(row)}</small>
      {row.notes.length > 0 && <span className="notes">{row.notes.join(" ")}</span>}
    </>
  );
}

interface OpeningProps {
  workings: Working[];
  open?: boolean;
  closeup?: number;
  children: ReactNode;
}

/** The sums are drawn only once it is opened: a blast's card may have thousands. */
function Expandable({ workings, open, closeup, children }: OpeningProps) {
  const [opened, setOpened] = useState(open);
  if (!workings.length) return <div className="face">{children}</div>;
  return (
    <details open={open} onToggle={() => setOpened(true)}>
      <summary className="face">{children}</summary>
      {opened && <Workings of={workings} />}
      {opened && closeup && (
        <p className="card-links">
          <Link href={`/review/cards/${closeup}`}>{t`Close-up, notes and what if`}</Link>
        </p>
      )}
    </details>
  );
}

export function DiceFaces({ of }: { of: number[] }) {
  return (
    of.length <= 12 &&
    of.map((face, position) => (
      <span key={position} className="die">
        {face}
      </span>
    ))
  );
}

export function Workings({ of }: { of: Working[] }) {
  return (
    <table className="workings">
      <tbody>
        {of.map(({ label, text, result, source, faces = [] }, index) => (
          <tr key={index}>
            <th scope="row">
              {label}
              <small>{source}</small>
            </th>
            <td>
              {text} <DiceFaces of={faces} />
            </td>
            <td className="result">{result}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
