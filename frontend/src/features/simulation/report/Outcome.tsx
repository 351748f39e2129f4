import { plural, t } from "@lingui/core/macro";
import type { Estimate, SimulationReport, VariantReport } from "../../../api/schema.generated";
import { percent } from "../../../ui/format";
import { Shares } from "../../odds/Plots";

const MOST_DEAD = 3;
const DEAD = ["var(--line)", "var(--flame)", "var(--blood)", "var(--ink)"];

export function between({ low, high }: Estimate): string {
  const decimals = Math.max(1, Math.ceil(-Math.log10(100 * (high - low))));
  return t`${{ low: percent(low, decimals) }} to ${{ high: percent(high, decimals) }}`;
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
        ? t`${count} or more`
        : String(count || t({ message: "None", context: "deaths" })),
    color: DEAD[count] ?? "",
    share: count < MOST_DEAD ? share : deaths.slice(count).reduce((sum, each) => sum + each),
  }));
  return (
    <section className="panel stack" aria-label={t`Outcome`}>
      <h2>
        {sides[0]} {variants[1] && <small>{t`with ${{ variant: variant.title }}`}</small>}
      </h2>
      <dl className="headline">
        {[
          { name: t`Victory`, rate: win },
          { name: t`Someone dies`, rate: any_death },
        ].map(({ name, rate }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {percent(rate.chance)}
              <small title={t`The 95% interval`}>{between(rate)}</small>
            </dd>
          </div>
        ))}
      </dl>
      <Shares
        title={t`How it ends`}
        of={[
          { name: t`Victory`, color: "var(--steel)", share: win.chance },
          {
            name: t({ message: "Draw", context: "neither side wins" }),
            color: "var(--line)",
            share: draw.chance,
          },
          { name: t`Defeat`, color: "var(--blood)", share: loss.chance },
        ]}
      />
      <Shares title={t`How many of them die`} of={dead} />
      <small>
        {t`Intervals are at 95%.`}{" "}
        {plural(turn_limit, {
          one: "It is a draw after # turn, or with nobody standing.",
          other: "It is a draw after # turns, or with nobody standing.",
        })}
      </small>
    </section>
  );
}
