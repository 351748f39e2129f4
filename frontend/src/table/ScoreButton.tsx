import type { ReactNode } from "react";
import type { Score } from "../api/schema.generated";
import { breakdown } from "../ui/words";

interface Props {
  label: string;
  score?: Score | null;
  detail?: string;
  warning?: string;
  suggested?: boolean;
  disabled: boolean;
  more?: ReactNode;
  onClick(): void;
}

/** A roll on offer: the number to beat, and how it came about. */
export function ScoreButton({ label, score, detail, warning, suggested, more, ...button }: Props) {
  const small = [detail, score && breakdown(score)].filter(Boolean).join(" · ");
  return (
    <button
      className={suggested ? "choice suggested" : "choice"}

      {...button}
    >
      <span>
        <b>{label}</b>
        {small && <small>{small}</small>}
        {more}
        {warning && <small className="warning">{warning}</small>}
      </span>
      {score && <span className="score">{score.total}</span>}
    </button>
  );
}
