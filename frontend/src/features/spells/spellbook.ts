import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api, unwrap } from "../../api/client";
import type { CharacterView, SpellbookEntry } from "../../api/schema.generated";
import { useTable } from "../../live/table";

export function useSpellbook({ id, controls }: CharacterView): SpellbookEntry[] {
  const path = { campaign: useTable().campaign, id };
  const { data } = useQuery({
    queryKey: ["spells", path, controls?.sheet],
    queryFn: () =>
      unwrap(api.GET("/api/v1/campaigns/{campaign}/characters/{id}/spells", { params: { path } })),
    placeholderData: keepPreviousData,
  });
  return data?.spells ?? [];
}
