import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api, unwrap } from "../api/client";
import { usePreview } from "../live/preview";
import { useTable } from "../live/table";
import type { Scope } from "./address";

export const useJournal = () =>
  usePreview(["journal"], (path) =>
    unwrap(api.GET("/api/v1/campaigns/{campaign}/journal", { params: { path } })),
  ).data;

export const useNotes = (query: Scope = {}) =>
  usePreview(["notes", query], (path) =>
    unwrap(api.GET("/api/v1/campaigns/{campaign}/notes", { params: { path, query } })),
  ).data?.results ?? [];

/** Something read from much of the log: it is fetched when opened or revealed, not as play goes on. */
export function useReview<T>(
  key: unknown[],
  fetch: (path: { campaign: string }, signal: AbortSignal) => Promise<T>,
) {
  const { campaign } = useTable();
  const revealed = useJournal()?.sessions.flatMap(({ id, revealed }) => (revealed ? id : []));
  return useQuery({
    queryKey: [...key, campaign, revealed],
    enabled: revealed !== undefined,
    queryFn: ({ signal }) => fetch({ campaign }, signal),
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
}
