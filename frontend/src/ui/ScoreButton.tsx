import type { ReactNode } from "react";
import type { Score } from "../api/schema.generated";
import { commaList, percent, signed } from "./format";

interface Props {
  label: string;
  score?: Score | null;
  /** That the roll succeeds. */
  chance?: number;
  /** What else is known of the odds. */
  prospects?: string;
  detail?: string;
  warning?: string;
  suggested?: boolean;
  disabled: boolean;
  more?: ReactNode;
  "aria-keyshortcuts"?: string;
  onClick(): void;
}

/** A roll on offer: the number to beat, the chance of that, and how it came about. */
export function ScoreButton(props: Props) {
  const { label, score, chance, prospects, detail, warning, suggested, more, ...button } = props;
  const small = [detail, score && breakdown(score)].filter(Boolean).join(" · ");
  return (
    <button className={suggested ? "choice suggested" : "choice"} {...button}>
      <span>
        <b>{label}</b>
        {small && <small>{small}</small>}
        {prospects && <small className="prospects">{prospects}</small>}
        {more}
        {warning && <small className="warning">{warning}</small>}
      </span>
      {score && (
        <span className="against">
          <span className="score">{score.total}</span>
          {chance !== undefined && <small>{percent(chance, 0)}</small>}
        </span>
      )}
    </button>
  );
}

function breakdown(score: Score): string {
  if (!score.modifiers.length) return "";
  const terms = score.modifiers.map((each) => `${signed(each.value)} ${each.label}`);
  return commaList([String(score.base), ...terms]);
}
