import { msg, t } from "@lingui/core/macro";
import type { CSSProperties, ReactNode } from "react";
import type { Prognosis, SimulationReport, VariantReport } from "../../../api/schema.generated";
import { commaList, decimal, percent } from "../../../ui/format";

const FATES = [
  { key: "knocked_out", name: msg`Knocked out`, color: "var(--steel)" },
  { key: "crippled", name: msg`Crippled`, color: "var(--flame)" },
  { key: "killed", name: msg`Killed`, color: "var(--blood)" },
  { key: "gave_up", name: msg`Gave up`, color: "var(--edge)" },
] as const;
const BANDS = [
  { name: msg`Unhurt`, color: "var(--line)" },
  { name: msg`Under ½ HP`, color: "color-mix(in srgb, var(--flame) 50%, var(--panel))" },
  { name: msg`Under HP`, color: "var(--flame)" },
  { name: msg`Under 2×HP`, color: "var(--blood)" },
  { name: msg({ message: "More", context: "injury" }), color: "var(--ink)" },
];

const painted = (color: string, share = 0) =>
  ({ "--color": color, "--share": share }) as CSSProperties;

interface Props {
  report: SimulationReport;
  of: VariantReport;
}

function BySide({
  report,
  of,
  headings,
  cells,
}: Props & { headings: string[]; cells(fighter: Prognosis): ReactNode }) {
  return (
    <table className="plotted">
      {report.sides.map((name, side) => (
        <tbody key={side}>
          <tr className="heading">
            {[name, ...headings].map((heading, index) => (
              <th key={index} scope="col">
                {heading}
              </th>
            ))}
          </tr>
          {of.fighters
            .filter((fighter) => fighter.side === side)
            .map((fighter) => (
              <tr key={fighter.name}>
                <th scope="row">{fighter.name}</th>
                {cells(fighter)}
              </tr>
            ))}
        </tbody>
      ))}
    </table>
  );
}

export function Fates(props: Props) {
  const yields = props.of.fighters.some(({ gave_up }) => gave_up > 0);
  const fates = FATES.filter(({ key }) => key !== "gave_up" || yields);
  return (
    <section className="panel stack" aria-label={t`Fates`}>
      <h2>{t`What becomes of each`}</h2>
      <BySide
        {...props}
        headings={fates.map(({ name }) => t(name))}
        cells={(fighter) =>
          fates.map(({ key, color }) => (
            <td key={key} style={painted(color, fighter[key])}>
              {percent(fighter[key])}
              <span className="gauge" aria-hidden />
            </td>
          ))
        }
      />
    </section>
  );
}

export function Injuries(props: Props) {
  const bands = BANDS.map(({ name, color }) => ({ name: t(name), color }));
  const most = Math.max(...props.of.fighters.map(({ hits_taken }) => hits_taken)) || 1;
  return (
    <section className="panel stack" aria-label={t`Injury and grazes`}>
      <h2>{t`Injury and grazes taken`}</h2>
      <BySide
        {...props}
        headings={[t`Mean injury`, t`Grazes, of all hits`]}
        cells={({ mean_injury, hp, injury, hits_taken, grazes_taken }) => (
          <>
            <td>
              {decimal(mean_injury)} <small>{t`of ${hp} HP`}</small>
              <span
                className="gauge stacked"
                role="img"
                aria-label={commaList(
                  bands.map(({ name }, band) => `${name} ${percent(injury[band] ?? 0)}`),
                )}
              >
                {bands.map(({ name, color }, band) => (
                  <span
                    key={name}
                    title={`${name}: ${percent(injury[band] ?? 0)}`}
                    style={painted(color, injury[band])}
                  />
                ))}
              </span>
            </td>
            <td>
              {decimal(grazes_taken)} <small>{t`of ${{ hits: decimal(hits_taken) }}`}</small>
              <span className="gauge stacked" aria-hidden>
                <span style={painted("var(--teal)", grazes_taken / most)} />
                <span style={painted("var(--edge)", (hits_taken - grazes_taken) / most)} />
              </span>
            </td>
          </>
        )}
      />
      <ul className="key" aria-label={t`Injury`}>
        {bands.map(({ name, color }) => (
          <li key={name} style={painted(color)}>
            {name}
          </li>
        ))}
      </ul>
    </section>
  );
}
