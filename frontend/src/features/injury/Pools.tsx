import type { Numbers } from "../../api/schema.generated";
import { Meter } from "./Meter";

export function Pools({ of: { hp, max_hp, fp, max_fp } }: { of: Numbers }) {
  return (
    <span className="pools">
      <Meter pool="hp" value={hp} max={max_hp} />
      {fp !== null && max_fp !== null && <Meter pool="fp" value={fp} max={max_fp} />}
    </span>
  );
}
