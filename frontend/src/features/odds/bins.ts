const MOST_BINS = 32;
/** So much of the chance of any injury may go into the last bin, which is open-ended. */
const TAIL = 0.005;

type Spread = Record<string, number>;

const wounds = (spread: Spread) =>
  Object.entries(spread)
    .map(([points, chance]) => ({ points: Number(points), chance }))
    .filter(({ points }) => points > 0)
    .sort((a, b) => a.points - b.points);

const sum = (some: { chance: number }[]) => some.reduce((total, { chance }) => total + chance, 0);

function tailStart(some: ReturnType<typeof wounds>): number {
  let room = TAIL * sum(some);
  return some.findLast(({ chance }) => (room -= chance) < 0)?.points ?? 0;
}

/** The injuries above 0, in ranges of one width, with each spread's chance of each range. */
export function binned(spreads: Spread[]) {
  const all = spreads.map(wounds);
  const top = Math.max(0, ...all.map(tailStart));
  const width = Math.ceil(top / MOST_BINS);
  const last = top && Math.ceil(top / width) * width;
  const bin = (label: string, from: number, to: number) => ({
    label,
    chances: all.map((some) => sum(some.filter(({ points }) => from <= points && points <= to))),
  });
  const bins = Array.from({ length: top && last / width }, (_, index) => {
    const [from, to] = [index * width + 1, (index + 1) * width];
    return bin(width > 1 ? `${from}–${to}` : `${to}`, from, to);
  });
  const tail = bin(`${last + 1}+`, last + 1, Infinity);
  return tail.chances.some(Boolean) ? [...bins, tail] : bins;
}
