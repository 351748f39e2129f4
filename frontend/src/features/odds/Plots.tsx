import type { CSSProperties } from "react";
import { Bar, BarChart, CartesianGrid, Legend, Tooltip, XAxis, YAxis } from "recharts";
import type { AttackOdds } from "../../api/schema.generated";
import { percent } from "../../ui/words";
import { binned } from "./bins";

const ENDINGS = [
  { key: "miss", name: "Miss", color: "var(--line)" },
  { key: "defended", name: "Defended", color: "var(--steel)" },
  { key: "graze", name: "Graze", color: "var(--flame)" },
  { key: "solid", name: "Solid", color: "var(--blood)" },
  { key: "critical", name: "Critical", color: "var(--ink)" },
] as const;
const FILLS = ["var(--blood)", "var(--edge)"];

export const percentTick = (chance: number) => `${Number((100 * chance).toPrecision(3))}%`;

interface SharesProps {
  title: string;
  note?: string;
  of: { name: string; color: string; share: number }[];
}

/** One bar, divided among all that can happen. */
export function Shares({ title, note, of }: SharesProps) {
  const parts = of.map((each) => ({
    ...each,
    style: { "--share": each.share, "--color": each.color } as CSSProperties,
  }));
  return (
    <figure className="shares" aria-label={title}>
      <figcaption className="row spread">
        <h3>{title}</h3>
        {note && <b>{note}</b>}
      </figcaption>
      <div aria-hidden>
        {parts.map(({ name, style }) => (
          <span key={name} style={style} />
        ))}
      </div>
      <dl>
        {parts.map(({ name, share, style }) => (
          <div key={name} style={style}>
            <dt>{name}</dt>
            <dd>{percent(share)}</dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}

type Series = { name: string; odds: AttackOdds }[];

export function Endings({ of }: { of: Series }) {
  return of.map(({ name, odds }) => (
    <Shares
      key={name}
      title={name}
      note={`Mean injury ${odds.mean_injury.toFixed(2)}`}
      of={ENDINGS.map((each) => ({ ...each, share: odds[each.key] }))}
    />
  ));
}

export function Injuries({ of }: { of: Series }) {
  const spreads = of.flatMap(({ odds }) => (odds.injury ? [odds.injury] : []));
  if (spreads.length < of.length) {
    return <p className="muted">This burst has too many possible totals to plot.</p>;
  }
  const bins = binned(spreads);
  if (!bins.length) return <p className="muted">It can do no injury.</p>;
  const unhurt = of.map(
    ({ name, odds }) => `${percent(odds.injury?.[0] ?? 0)} (${name.toLowerCase()})`,
  );
  return (
    <figure className="injuries" aria-label="Injury">
      <h3>The chance of each injury</h3>
      <BarChart responsive width="100%" height={260} data={bins} barGap={0} barCategoryGap="12%">
        <CartesianGrid vertical={false} />
        <XAxis dataKey="label" tickLine={false} minTickGap={12} />
        <YAxis width={44} tickLine={false} axisLine={false} tickFormatter={percentTick} />
        <Tooltip
          separator=": "
          cursor={{ fill: "var(--sunk)" }}
          labelFormatter={(label) => `${label} injury`}
          formatter={(chance) => percent(Number(chance), 2)}
          itemSorter={() => 0}
          isAnimationActive={false}
        />
        <Legend itemSorter={null} />
        {of.map(({ name }, index) => (
          <Bar
            key={name}
            name={name}
            dataKey={`chances.${index}`}
            fill={FILLS[index]}
            isAnimationActive={false}
          />
        ))}
      </BarChart>
      <small>No injury at all: {unhurt.join(", ")}.</small>
    </figure>
  );
}
