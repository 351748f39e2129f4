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
import type { Course, Statistics } from "../../api/schema.generated";
import { address, useAddress } from "../address";
import { useJournal } from "../queries";

const MOST_NAMED_FIGHTS = 4;

const hpAt = ({ start, points }: Course, seq: number) =>
  points.findLast((point) => point.seq <= seq)?.hp ?? start;

export function HpChart({ figures: { hp, after, upto } }: { figures: Statistics }) {
  const [, navigate] = useLocation();
  const { scope } = useAddress();
  const changes = hp.flatMap(({ points }) => points.map(({ seq }) => seq));
  const seqs = [...new Set([after, ...changes, upto])].sort((a, b) => a - b);
  const fights = useJournal()?.encounters.filter(({ id }) => after < id && id <= upto) ?? [];

  return (
    <section className="panel stack chart" aria-label="HP over time">
      <h2>HP over time</h2>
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
                fights.length <= MOST_NAMED_FIGHTS && {
                  value: name,
                  position: "insideTopLeft",
                  dy: -22,
                  className: "wide-only",
                }
              }
            />
          ))}
        <Tooltip
          labelFormatter={(seq) => `Event ${seq}`}
          itemSorter={({ value }) => -Number(value)}
          isAnimationActive={false}
        />
        <Legend iconType="plainline" itemSorter={null} />
        {hp.map((course, index) => (
          <Line
            key={course.character}
            name={course.name}
            dataKey={({ seq }: { seq: number }) => hpAt(course, seq)}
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
        Those whose HP you can see, eight at most. Double-click to replay from a moment.
      </small>
    </section>
  );
}
