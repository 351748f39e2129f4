import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, inCampaign, unwrapAs } from "../../../api/client";
import type { Briefing, Trial } from "../../../api/schema.generated";
import { useTable } from "../../../live/table";

/** The latest good one stays while the trial is changed, or is refused. */
export function useBriefing(body: Trial) {
  const { campaign } = useTable();
  const route = "/api/v1/campaigns/{campaign}/simulations/preview";
  const { data, error } = useQuery({
    queryKey: ["briefing", campaign, body],
    queryFn: ({ signal }) =>
      unwrapAs<Briefing>(api.POST(route, { ...inCampaign(campaign), body, signal })),
    staleTime: Infinity,
    gcTime: 0,
  });
  const [briefing, remember] = useState(data);
  if (data && data !== briefing) remember(data);
  return { briefing, error };
}
