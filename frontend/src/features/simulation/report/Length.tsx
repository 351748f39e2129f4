import { t } from "@lingui/core/macro";
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from "recharts";
import type { VariantReport } from "../../../api/schema.generated";
import { decimal, percent } from "../../../ui/format";
import { percentTick } from "../../odds/Plots";

const TAIL = 0.002;
const MOST_BARS = 70;

/** The few that drag on share the last bar. */
export function bars(turns: number[]) {
  let last = turns.length - 1;
  let rest = turns[last] ?? 0;
  while (last > 1 && rest + (turns[last - 1] ?? 0) < TAIL) rest += turns[--last] ?? 0;
  const width = Math.ceil(last / MOST_BARS);
  const shown = Array.from({ length: Math.ceil((last - 1) / width) }, (_, bar) => {
    const [from, to] = [1 + bar * width, Math.min((bar + 1) * width, last - 1)];
    const chance = turns.slice(from, to + 1).reduce((sum, each) => sum + each);
    return { label: from < to ? `${from}–${to}` : `${from}`, chance };
  });
  return [...shown, { label: last < turns.length - 1 ? `${last}+` : `${last}`, chance: rest }];
}

export function Length({ of: { turns, mean_turns } }: { of: VariantReport }) {
  return (
    <section className="panel stack chart" aria-label={t`Length`}>
      <div className="row spread">
        <h2>{t`How long it lasts`}</h2>
        <b>{t`${{ turns: decimal(mean_turns) }} turns on average`}</b>
      </div>
      <BarChart responsive width="100%" height={300} data={bars(turns)} barCategoryGap="8%">
        <CartesianGrid vertical={false} />
        <XAxis dataKey="label" tickLine={false} minTickGap={16} />
        <YAxis width={44} tickLine={false} axisLine={false} tickFormatter={percentTick} />
        <Tooltip
          separator=": "
          cursor={{ fill: "var(--sunk)" }}
          labelFormatter={(label) => t`Turn ${{ turn: String(label) }}`}
          formatter={(chance) => percent(Number(chance))}
          isAnimationActive={false}
        />
        <Bar name={t`Ends then`} dataKey="chance" fill="var(--steel)" isAnimationActive={false} />
      </BarChart>
    </section>
  );
}
