import { Bar, ComposedChart, Line, Tooltip, XAxis } from "recharts";
import type { Fairness } from "../../../api/schema.generated";
import { count } from "../words";

const VERDICTS = {
  too_few: "Too few rolls to say anything.",
  ordinary: "Nothing unusual.",
  low: "Lower than usual, which is lucky. Fair dice do this one time in 40.",
  high: "Higher than usual, which is unlucky. Fair dice do this one time in 40.",
};

export function Dice({ of }: { of: Fairness[] }) {
  return (
    <section className="panel stack chart" aria-label="Dice">
      <h2>Dice against the 3d curve</h2>
      <ul className="tiles">
        {of.map(({ player, rolls, real, mean, low, high, verdict, bars }) => (
          <li key={player}>
            <h3>{player}</h3>
            <ComposedChart responsive width="100%" height={140} data={bars} barCategoryGap={1}>
              <XAxis dataKey="total" ticks={[3, 6, 9, 12, 15, 18]} tickLine={false} height={22} />
              <Tooltip
                separator=": "
                labelFormatter={(total) => `Total ${total}`}
                isAnimationActive={false}
              />
              <Bar dataKey="rolled" name="Rolled" fill="var(--steel)" isAnimationActive={false} />
              <Line
                dataKey="expected"
                name="Expected"
                type="monotone"
                stroke="var(--blood)"
                strokeWidth={2}
                dot={false}
                isAnimationActive={false}
              />
            </ComposedChart>
            <p>
              <b>{VERDICTS[verdict]}</b>
            </p>
            <small>
              {count(rolls, "roll")}
              {real > 0 && ` (${real} on real dice)`}, averaging {mean.toFixed(1)}.
              {verdict !== "too_few" &&
                ` So many fair rolls average ${low.toFixed(1)} to ${high.toFixed(1)}, 19 times in 20.`}
            </small>
          </li>
        ))}
      </ul>
    </section>
  );
}
