import { t } from "@lingui/core/macro";
import { SCORES } from "../sheets/scores";

interface Props {
  pool: "hp" | "fp";
  value: number;
  max: number;
}

export function Meter({ pool, value, max }: Props) {
  const share = Math.min(Math.max(value / (max || 1), 0), 1);
  return (
    <span className={`meter ${pool}`}>
      <span>
        {t(SCORES[pool])} <b className={value <= 0 ? "spent" : undefined}>{value}</b>/{max}
      </span>
      <span className="track">
        <span style={{ width: `${share * 100}%` }} />
      </span>
    </span>
  );
}
