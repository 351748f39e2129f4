import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { CSSProperties } from "react";
import type { Estimate, SimulationReport } from "../../../api/schema.generated";
import { decimal, percent } from "../../../ui/format";
import { between } from "./Outcome";

interface Props {
  report: SimulationReport;
  chosen: number;
  onChoose(variant: number): void;
}

export function Variants({ report: { sides, variants }, chosen, onChoose }: Props) {
  return (
    <section className="panel stack" aria-label={t`Side by side`}>
      <h2>{t`${{ side: sides[0] ?? "" }}, side by side`}</h2>
      <table className="plotted variants">
        <thead>
          <tr>
            <th />
            <th>{t`Victory`}</th>
            <th>{t`Someone dies`}</th>
            <th>{t`Turns`}</th>
          </tr>
        </thead>
        <tbody>
          {variants.map(({ title, win, any_death, mean_turns }, index) => (
            <tr key={title}>
              <th scope="row">
                <button aria-pressed={index === chosen} onClick={() => onChoose(index)}>
                  {title}
                </button>
              </th>
              <Whiskered of={win} color="var(--steel)" />
              <Whiskered of={any_death} color="var(--blood)" />
              <td>{decimal(mean_turns)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>
        <Trans>The mark on a bar spans the 95% interval. Choose a row for its details below.</Trans>
      </small>
    </section>
  );
}

function Whiskered({ of, color }: { of: Estimate; color: string }) {
  const style = { "--share": of.chance, "--low": of.low, "--high": of.high, "--color": color };
  return (
    <td style={style as CSSProperties}>
      <b>{percent(of.chance)}</b> <small>{between(of)}</small>
      <span className="gauge whiskered" aria-hidden />
    </td>
  );
}
