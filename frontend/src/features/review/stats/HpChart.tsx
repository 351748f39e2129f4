import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import {
  CartesianGrid,
  Legend,
  Line,
  LineChart,
  ReferenceLine,
  Tooltip,
  XAxis,
  YAxis,
} from "recharts";
import { useLocation } from "wouter";
import type { Course, Statistics } from "../../../api/schema.generated";
import { useTable } from "../../../live/table";
import { ChartLegend } from "../../../ui/ChartLegend";
import { address, useAddress } from "../address";
import { useJournal } from "../queries";

const MOST_NAMED_FIGHTS = 4;

const hpAt = ({ start, points }: Course, seq: number) =>
  points.findLast((point) => point.seq <= seq)?.hp ?? start;

export function HpChart({ figures: { hp, after, upto } }: { figures: Statistics }) {
  const [, navigate] = useLocation();
  const { scope } = useAddress();
  const changes = hp.flatMap(({ points }) => points.map(({ seq }) => seq));
  const { characters } = useTable().state;
  const fights = useJournal()?.encounters.filter(({ id }) => after < id && id <= upto) ?? [];
  const edges = fights.flatMap(({ first, last }) => [first, Math.min(last ?? upto, upto)]);
  const seqs = [...new Set([after, ...changes, ...edges, upto])].sort((a, b) => a - b);

  /** One who has left the table is drawn only through his fights. */
  function lineOf(course: Course) {
    const { character, name, points } = course;
    const his = fights.filter(({ id, fighters }) => id > character && fighters.includes(name));
    const [hurtFirst, hurtLast] = [points[0]?.seq ?? after, points.at(-1)?.seq ?? upto];
    const ending = his.find(({ last }) => (last ?? upto) >= hurtLast)?.last ?? upto;
    const [from, to] =
      character in characters
        ? [after, upto]
        : [Math.min(his[0]?.first ?? after, hurtFirst), ending];
    return ({ seq }: { seq: number }) => (from <= seq && seq <= to ? hpAt(course, seq) : null);
  }

  return (
    <section className="panel stack chart" aria-label={t`HP over time`}>
      <h2>{t`HP over time`}</h2>
      <LineChart
        responsive
        height={320}
        width="100%"
        margin={{ top: 20, right: 8 }}
        data={seqs.map((seq) => ({ seq }))}
        onDoubleClick={({ activeLabel: at }) =>
          at && navigate(address("/review/replay", { ...scope, at }))
        }
      >
        <CartesianGrid vertical={false} />
        <XAxis dataKey="seq" type="number" domain={["dataMin", "dataMax"]} hide />
        <YAxis width={34} allowDecimals={false} tickLine={false} axisLine={false} />
        <ReferenceLine y={0} />
        {!scope.encounter &&
          fights.map(({ id, name }) => (
            <ReferenceLine
              key={id}
              x={id}
              strokeDasharray="2 4"
              label={
                fights.length <= MOST_NAMED_FIGHTS &&
                id - after < 0.85 * (upto - after) && {
                  value: name,
                  position: "insideTopLeft",
                  dy: -22,
                }
              }
            />
          ))}
        <Tooltip
          separator=": "
          labelFormatter={(seq) => t`Event ${{ seq: Number(seq) }}`}
          itemSorter={({ value }) => -Number(value)}
          isAnimationActive={false}
        />
        <Legend content={ChartLegend} iconType="plainline" itemSorter={null} />
        {hp.map((course, index) => (
          <Line
            key={course.character}
            name={course.name}
            dataKey={lineOf(course)}
            type="stepAfter"
            stroke={`var(--series-${index + 1})`}
            strokeWidth={2.5}
            strokeDasharray={index < 4 ? undefined : "6 3"}
            dot={false}
            isAnimationActive={false}
          />
        ))}
      </LineChart>
      <small>
        <Trans>
          Those whose HP you can see, eight at most. Double-click to replay from a moment.
        </Trans>
      </small>
    </section>
  );
}
