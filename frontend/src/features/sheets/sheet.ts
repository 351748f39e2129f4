import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api, unwrap } from "../../api/client";
import type { CharacterView } from "../../api/schema.generated";
import { useTable } from "../../live/table";

export const fetchSheet = (path: { campaign: string; id: number }) =>
  unwrap(api.GET("/api/v1/campaigns/{campaign}/characters/{id}/sheet", { params: { path } }));

export function useSheet(character?: CharacterView) {
  const { campaign, state } = useTable();
  const path = { campaign, id: character?.id ?? 0 };
  return useQuery({
    // Who may read a sheet, and what it says, change with these.
    queryKey: [
      "sheet",
      path,
      character?.owner,
      character?.controls?.sheet,
      state.options,
      state.rules,
    ],
    queryFn: () => fetchSheet(path),
    placeholderData: keepPreviousData,
    enabled: Boolean(character),
  });
}
