import type { Estimate, SimulationReport, VariantReport } from "../../../api/schema.generated";
import { percent } from "../../../ui/words";
import { Shares } from "../../odds/Plots";

const MOST_DEAD = 3;
const DEAD = ["var(--line)", "var(--flame)", "var(--blood)", "var(--ink)"];

export function between({ low, high }: Estimate): string {
  const decimals = Math.max(1, Math.ceil(-Math.log10(100 * (high - low))));
  return `${percent(low, decimals)} to ${percent(high, decimals)}`;
}

interface Props {
  report: SimulationReport;
  variant: VariantReport;
}

export function Outcome({ report: { sides, turn_limit, variants }, variant }: Props) {
  const { win, draw, loss, any_death, deaths } = variant;
  const dead = deaths.slice(0, MOST_DEAD + 1).map((share, count) => ({
    name:
      count === MOST_DEAD && deaths[count + 1] !== undefined
        ? `${count} or more`
        : String(count || "None"),
    color: DEAD[count] ?? "",
    share: count < MOST_DEAD ? share : deaths.slice(count).reduce((sum, each) => sum + each),
  }));
  return (
    <section className="panel stack" aria-label="Outcome">
      <h2>
        {sides[0]} {variants[1] && <small>with {variant.title}</small>}
      </h2>
      <dl className="headline">
        {Object.entries({ Victory: win, "Someone dies": any_death }).map(([name, rate]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {percent(rate.chance)}
              <small title="The 95% interval">{between(rate)}</small>
            </dd>
          </div>
        ))}
      </dl>
      <Shares
        title="How it ends"
        of={[
          { name: "Victory", color: "var(--steel)", share: win.chance },
          { name: "Draw", color: "var(--line)", share: draw.chance },
          { name: "Defeat", color: "var(--blood)", share: loss.chance },
        ]}
      />
      <Shares title="How many of them die" of={dead} />
      <small>
        Intervals are at 95%. It is a draw after {turn_limit} turns, or with nobody standing.
      </small>
    </section>
  );
}
