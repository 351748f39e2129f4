import type { Note, Stop } from "../../../api/schema.generated";

/** Where the buttons lead from one position. Undefined means that there is nothing that way. */
export interface Steps {
  index: number;
  back?: number;
  forward?: number;
  turnBack?: number;
  turnForward?: number;
}

interface Neighbors {
  earlier: number | null;
  later: number | null;
}

/** A note on a card that the replay passes over shows at the next stop. */
export const stopOf = ({ card, about }: Note, stops: Stop[]) =>
  stops.find((stop) => stop.card === card) ?? stops.find(({ seq }) => seq >= about);

/** Whether the table at this position holds something that was undone afterwards. */
export function isRewound(at: number, stops: Stop[]): boolean {
  const within = stops.find(({ card, seq }) => card <= at && at <= seq);
  return Boolean((within ?? stops.findLast(({ seq }) => seq <= at))?.rewound);
}

export function stepsFrom(at: number, stops: Stop[], { earlier, later }: Neighbors): Steps {
  const turnEnds = stops.filter((stop, index) => stop.turn !== stops[index + 1]?.turn);
  const before = (among: Stop[]) => among.findLast(({ seq }) => seq < at)?.seq ?? earlier;
  const after = (among: Stop[]) => among.find(({ seq }) => seq > at)?.seq ?? later;
  return {
    index: stops.findLastIndex(({ seq }) => seq <= at),
    back: before(stops) ?? undefined,
    forward: after(stops) ?? undefined,
    turnBack: before([...stops.slice(0, 1), ...turnEnds]) ?? undefined,
    turnForward: after(turnEnds) ?? undefined,
  };
}
