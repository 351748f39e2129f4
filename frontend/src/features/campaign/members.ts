import { useQuery } from "@tanstack/react-query";
import { api, inCampaign, unwrap } from "../../api/client";
import type { MemberInfo } from "../../api/schema.generated";
import { useTable } from "../../live/table";

export const useMembers = (): MemberInfo[] => useSeats()?.results ?? [];

export function useSeats() {
  const { campaign } = useTable();
  return useQuery({
    queryKey: ["campaign", campaign, "members"],
    queryFn: () => unwrap(api.GET("/api/v1/campaigns/{campaign}/members", inCampaign(campaign))),
    // Joining is no event, so the socket does not tell of it.
    refetchInterval: 10_000,
  }).data;
}
