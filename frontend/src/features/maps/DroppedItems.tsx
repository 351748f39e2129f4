import type { CharacterView, LyingView } from "../../api/schema.generated";
import { centerOf, same } from "./geometry";

const LONGEST_LABEL = 14;

interface Props {
  of: LyingView[];
  characters: CharacterView[];
}

function labelOf([first, ...others]: LyingView[]) {
  const name = first?.item ?? "";
  const short = name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL - 1)}…` : name;
  return others.length ? `${short} +${others.length}` : short;
}

/** What has been dropped, at the top of its hex, where a token and its name leave it clear. */
export function DroppedItems({ of, characters }: Props) {
  const heaps = new Map<string, LyingView[]>();
  for (const each of of) heaps.set(each.hex.join(), [...(heaps.get(each.hex.join()) ?? []), each]);
  return [...heaps].map(([key, heap]) => {
    const [x, y] = centerOf(heap[0]?.hex ?? [0, 0]);
    // Someone who faces south has his conditions written above him.
    const isCrowded = characters.some(
      ({ token }) => token?.facing === 3 && same(token.hex, heap[0]?.hex),
    );
    return (
      <g key={key} className="lying" transform={`translate(${x} ${y - 32})`}>
        <path d="M0 -14l14 14l-14 14l-14 -14z" />
        <text y={isCrowded ? -48 : -27}>{labelOf(heap)}</text>
      </g>
    );
  });
}
