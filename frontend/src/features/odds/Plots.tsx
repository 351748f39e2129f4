import { msg, t } from "@lingui/core/macro";
import type { CSSProperties } from "react";
import { Bar, BarChart, CartesianGrid, Legend, Tooltip, XAxis, YAxis } from "recharts";
import type { AttackOdds } from "../../api/schema.generated";
import { ChartLegend } from "../../ui/ChartLegend";
import { commaList, decimal, formatNumber, percent } from "../../ui/format";
import { binned } from "./bins";

const ENDINGS = [
  { key: "miss", name: msg`Miss`, color: "var(--line)" },
  { key: "defended", name: msg`Defended`, color: "var(--steel)" },
  { key: "graze", name: msg`Graze`, color: "var(--flame)" },
  { key: "solid", name: msg`Solid`, color: "var(--blood)" },
  { key: "critical", name: msg`Critical`, color: "var(--ink)" },
] as const;
const FILLS = ["var(--blood)", "var(--edge)"];

export const percentTick = (chance: number) =>
  formatNumber(chance, { style: "percent", maximumSignificantDigits: 3 });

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

/** `aside` is the name as it is written inside a sentence. */
type Series = { name: string; aside: string; odds: AttackOdds }[];

export function Endings({ of }: { of: Series }) {
  return of.map(({ name, odds }) => (
    <Shares
      key={name}
      title={name}
      note={t`Mean injury ${{ injury: decimal(odds.mean_injury, 2) }}`}
      of={ENDINGS.map((each) => ({ ...each, name: t(each.name), share: odds[each.key] }))}
    />
  ));
}

export function Injuries({ of }: { of: Series }) {
  const spreads = of.flatMap(({ odds }) => (odds.injury ? [odds.injury] : []));
  if (spreads.length < of.length) {
    return <p className="muted">{t`This burst has too many possible totals to plot.`}</p>;
  }
  const bins = binned(spreads);
  if (!bins.length) return <p className="muted">{t`It can do no injury.`}</p>;
  const unhurt = of.map(({ aside, odds }) => `${percent(odds.injury?.[0] ?? 0)} (${aside})`);
  return (
    <figure className="injuries" aria-label={t`Injury`}>
      <h3>{t`The chance of each injury`}</h3>
      <BarChart responsive width="100%" height={260} data={bins} barGap={0} barCategoryGap="12%">
        <CartesianGrid vertical={false} />
        <XAxis dataKey="label" tickLine={false} minTickGap={12} />
        <YAxis width={44} tickLine={false} axisLine={false} tickFormatter={percentTick} />
        <Tooltip
          separator=": "
          cursor={{ fill: "var(--sunk)" }}
          labelFormatter={(label) => t`${{ amount: String(label) }} injury`}
          formatter={(chance) => percent(Number(chance), 2)}
          itemSorter={() => 0}
          isAnimationActive={false}
        />
        <Legend content={ChartLegend} itemSorter={null} />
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
      <small>{t`No injury at all: ${{ chances: commaList(unhurt) }}.`}</small>
    </figure>
  );
}
