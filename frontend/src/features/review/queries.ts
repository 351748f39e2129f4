import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, unwrap } from "../../api/client";
import { everyPage } from "../../api/pages";
import { usePreview } from "../../live/preview";
import { useTable } from "../../live/table";
import type { Scope } from "./address";

export const useJournal = () =>
  usePreview(["journal"], async (path) => {
    const pages = await everyPage(
      (before?: number) =>
        unwrap(
          api.GET("/api/v1/campaigns/{campaign}/journal", { params: { path, query: { before } } }),
        ),
      (page) => page.before,
    );
    pages.reverse();
    return {
      sessions: pages.flatMap((page) => page.sessions),
      encounters: pages.flatMap((page) => page.encounters),
    };
  }).data;

/** The latest page. Any player can write these, so the earlier ones are read only on request. */
export function useNotes(scope: Scope & { card?: number } = {}) {
  const [wanted, setWanted] = useState(1);
  const pages = usePreview(["notes", scope, wanted], (path) => {
    let read = 0;
    return everyPage(
      (before?: number) =>
        unwrap(
          api.GET("/api/v1/campaigns/{campaign}/notes", {
            params: { path, query: { ...scope, before } },
          }),
        ),
      (page) => (++read < wanted ? page.before : null),
    );
  }).data;
  return {
    notes: pages?.flatMap((page) => page.results).sort((a, b) => a.note.about - b.note.about) ?? [],
    showEarlier: pages?.at(-1)?.before ? () => setWanted(pages.length + 1) : undefined,
  };
}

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
