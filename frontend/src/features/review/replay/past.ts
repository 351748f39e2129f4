import { useState } from "react";
import { api, unwrap, unwrapAs } from "../../../api/client";
import type { CardPage, StateView } from "../../../api/schema.generated";
import type { Scope } from "../address";
import { useReview } from "../queries";

/** The part of the timeline that holds `at`. */
export function useTimeline(scope: Scope, at: number | undefined) {
  const [asked, setAsked] = useState(at);
  const query = { ...scope, at: asked };
  const result = useReview(["timeline", query], (path, signal) =>
    unwrap(api.GET("/api/v1/campaigns/{campaign}/timeline", { params: { path, query }, signal })),
  );
  const { earlier, later } = result.data ?? {};
  const isOutside = (at ?? 0) <= (earlier ?? -1) || (at ?? 0) >= (later ?? Infinity);
  if (isOutside && asked !== at) setAsked(at);
  return result;
}

/** The table as it was. The last one stays until the next has come. */
export function usePast(at: number) {
  return useReview(["past", at], async (path, signal) => {
    const request = { params: { path, query: { at } }, signal };
    const [state, page] = await Promise.all([
      unwrapAs<StateView>(api.GET("/api/v1/campaigns/{campaign}/state", request)),
      unwrapAs<CardPage>(api.GET("/api/v1/campaigns/{campaign}/cards", request)),
    ]);
    return { at, state, cards: page.cards.toReversed() };
  });
}
