import { msg, plural, t } from "@lingui/core/macro";
import { Bar, ComposedChart, Line, Tooltip, XAxis } from "recharts";
import type { Fairness } from "../../../api/schema.generated";
import { decimal } from "../../../ui/format";

const VERDICTS = {
  too_few: msg`Too few rolls to say anything.`,
  ordinary: msg`Nothing unusual.`,
  low: msg`Lower than usual, which is lucky. Fair dice do this one time in 40.`,
  high: msg`Higher than usual, which is unlucky. Fair dice do this one time in 40.`,
};

const rollsText = (rolls: number, real: number, mean: string) =>
  real > 0
    ? plural(rolls, {
        one: `# roll (${real} on real dice), averaging ${mean}.`,
        other: `# rolls (${real} on real dice), averaging ${mean}.`,
      })
    : plural(rolls, { one: `# roll, averaging ${mean}.`, other: `# rolls, averaging ${mean}.` });

export function Dice({ of }: { of: Fairness[] }) {
  return (
    <section className="panel stack chart" aria-label={t`Dice`}>
      <h2>{t`Dice against the 3d curve`}</h2>
      <ul className="tiles">
        {of.map(({ player, rolls, real, mean, low, high, verdict, bars }) => (
          <li key={player}>
            <h3>{player}</h3>
            <ComposedChart responsive width="100%" height={140} data={bars} barCategoryGap={1}>
              <XAxis dataKey="total" ticks={[3, 6, 9, 12, 15, 18]} tickLine={false} height={22} />
              <Tooltip
                separator=": "
                labelFormatter={(total) => t`Total ${{ total: Number(total) }}`}
                isAnimationActive={false}
              />
              <Bar
                dataKey="rolled"
                name={t`Rolled`}
                fill="var(--steel)"
                isAnimationActive={false}
              />
              <Line
                dataKey="expected"
                name={t`Expected`}
                type="monotone"
                stroke="var(--blood)"
                strokeWidth={2}
                dot={false}
                isAnimationActive={false}
              />
            </ComposedChart>
            <p>
              <b>{t(VERDICTS[verdict])}</b>
            </p>
            <small>
              {rollsText(rolls, real, decimal(mean))}{" "}
              {verdict !== "too_few" &&
                t`So many fair rolls average ${{ low: decimal(low) }} to ${{ high: decimal(high) }}, 19 times in 20.`}
            </small>
          </li>
        ))}
      </ul>
    </section>
  );
}
