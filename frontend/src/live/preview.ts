import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useTable } from "./table";

/** Something that the server works out from the table, fetched again whenever the table moves. */
export function usePreview<T>(
  key: unknown[],
  fetch: (path: { campaign: string }) => Promise<T>,
  enabled = true,
) {
  const { campaign, state } = useTable();
  return useQuery({
    queryKey: [...key, campaign, state.seq],
    queryFn: () => fetch({ campaign }),
    placeholderData: keepPreviousData,
    gcTime: 0,
    enabled,
  });
}
