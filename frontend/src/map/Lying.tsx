import { memo } from "react";
import type { LyingView } from "../api/schema.generated";
import { centerOf } from "./geometry";

const LONGEST_LABEL = 14;

function labelOf([first, ...others]: LyingView[]) {
  const name = first?.item ?? "";
  const short = name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL - 1)}…` : name;
  return others.length ? `${short} +${others.length}` : short;
}

/** What has been dropped, at the top of its hex, where a token and its name leave it clear. */
export const Lying = memo(function Lying({ of }: { of: LyingView[] }) {
  const heaps = new Map<string, LyingView[]>();
  for (const each of of) heaps.set(each.hex.join(), [...(heaps.get(each.hex.join()) ?? []), each]);
  return [...heaps].map(([key, heap]) => {
    const [x, y] = centerOf(heap[0]?.hex ?? [0, 0]);
    return (
      <g key={key} className="lying" transform={`translate(${x} ${y - 32})`}>
        <path d="M0 -14l14 14l-14 14l-14 -14z" />
        <text y={-27}>{labelOf(heap)}</text>
      </g>
    );
  });
});
