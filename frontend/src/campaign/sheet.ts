import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api, unwrap } from "../api/client";
import type { CharacterView } from "../api/schema.generated";
import { useTable } from "../live/table";

export function useSheet(character?: CharacterView) {
  const { campaign, state } = useTable();
  const params = { path: { campaign, id: character?.id ?? 0 } };
  return useQuery({
    // Who may read a sheet, and what it says, change with these.
    queryKey: [
      "sheet",
      params,
      character?.owner,
      character?.controls?.sheet,
      state.options,
      state.rules,
    ],
    queryFn: () =>
      unwrap(api.GET("/api/v1/campaigns/{campaign}/characters/{id}/sheet", { params })),
    placeholderData: keepPreviousData,
    enabled: Boolean(character),
  });
}
