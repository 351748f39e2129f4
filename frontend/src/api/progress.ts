import { t } from "@lingui/core/macro";
import { useSyncExternalStore } from "react";
import type { Progress } from "./schema.generated";

type Line = Progress | { status: number; body: unknown };

export type ShownProgress = Omit<Progress, "doing"> & { doing: Progress["doing"] | "sending" };

const underway = new Map<object, ShownProgress>();
const watchers = new Set<() => void>();

/** With no `progress`, that work is over. */
export function showProgress(work: object, progress?: ShownProgress) {
  if (progress) underway.set(work, progress);
  else underway.delete(work);
  for (const watcher of watchers) watcher();
}

async function* linesOf(body: ReadableStream<Uint8Array>): AsyncGenerator<Line> {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let begun = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const [first, ...others] = decoder.decode(read.value, { stream: true }).split("\n");
    begun += first;
    for (const next of others) {
      yield JSON.parse(begun) as Line;
      begun = next;
    }
  }
}

/** A slow answer comes as lines of progress. This shows them, and gives the answer that ends them. */
export async function readProgress(response: Response): Promise<Response | undefined> {
  if (response.headers.get("Preference-Applied") !== "progress" || !response.body) return;
  try {
    for await (const line of linesOf(response.body)) {
      if ("status" in line) {
        const { status, body } = line;
        return new Response(body === null ? null : JSON.stringify(body), { status });
      }
      showProgress(response, line);
    }
    throw new Error(t`The answer was cut short.`);
  } finally {
    showProgress(response);
  }
}

function watch(watcher: () => void) {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

/** Of the oldest slow request that is still under way. */
export const oldestProgress = (): ShownProgress | undefined => underway.values().next().value;

export const useProgress = () => useSyncExternalStore(watch, oldestProgress);
