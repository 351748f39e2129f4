import { memo } from "react";
import type { Card, Working } from "../api/schema.generated";

const TONES = {
  unfinished: "Cancelled",
  miss: "Miss",
  defended: "Defended",
  graze: "Graze",
  hit: "Hit",
};

export function Cards({ of }: { of: Card[] }) {
  // The status bar tells whose turn it is. A turn needs a card only when it starts with news.
  const told = of.filter((card) => card.kind !== "turn" || card.notes.length > 0);
  return (
    <div className="cards">
      {told.map((card) => (
        <CardView key={card.id} card={card} />
      ))}
    </div>
  );
}

const CardView = memo(function CardView({ card }: { card: Card }) {
  const spoken = card.kind === "chat" || card.kind === "roll";
  const verdict = card.undone ? "Undone" : card.waiting ? "Waiting" : card.tone && TONES[card.tone];
  const face = (
    <>
      {spoken && (
        <span className="speaker">
          {card.author}
          {card.to && ` to ${card.to === "gm" ? "the GM" : card.to}`}
        </span>
      )}
      {verdict && <span className="verdict">{verdict}</span>}
      <span className="title">{card.title}</span>
      {card.notes.length > 0 && <span className="notes">{card.notes.join(" ")}</span>}
      {card.warnings.length > 0 && (
        <span className="notes warning">Overruled: {card.warnings.join(" ")}</span>
      )}
    </>
  );
  const classes = ["card", card.kind, card.tone, card.to && "secret", card.undone && "undone"];
  return (
    <article className={classes.filter(Boolean).join(" ")}>
      {card.workings.length ? (
        <details>
          <summary className="face">{face}</summary>
          <Workings of={card.workings} />
        </details>
      ) : (
        <div className="face">{face}</div>
      )}
    </article>
  );
});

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
              {text}{" "}
              {faces.length <= 12 &&
                faces.map((face, position) => (
                  <span key={position} className="die">
                    {face}
                  </span>
                ))}
            </td>
            <td className="result">{result}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
