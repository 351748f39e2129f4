import { useQuery } from "@tanstack/react-query";
import { api, unwrapAs } from "../../../api/client";
import type { Scenario, Trial } from "../../../api/schema.generated";
import { useTable } from "../../../live/table";
import { useAddress } from "../../review/address";

/** It is kept in the browser's history, so that a reload or Back loses no edit. */
export interface Draft {
  trial: Trial;
  /** What `trial` could be played on, whether it is or not. */
  map?: Scenario["map"];
  /** For the fight under way, the `seq` at which it was taken. */
  takenAt?: number;
  /** What `trial` could be played under, whether it is or not. */
  sceneEffects?: Scenario["effects"];
  /** It can be taken again, with a rested party. */
  isFromTable?: boolean;
}

export const draftOf = (trial: Trial): Draft => ({
  trial,
  map: trial.scenario.map,
  sceneEffects: trial.scenario.effects,
});

export const keep = (draft: Draft | null) => history.replaceState(draft, "");

export function useFirstDraft() {
  const { campaign, state } = useTable();
  const { params, text, number, flag } = useAddress();

  async function fetchOne(): Promise<Draft> {
    const id = number("like");
    if (id) {
      const request = { params: { path: { campaign, id } } };
      const route = "/api/v1/campaigns/{campaign}/simulations/{id}/trial";
      return draftOf({ ...(await unwrapAs<Trial>(api.GET(route, request))), seed: null });
    }
    const takenAt = text("prepared") || number("at") ? undefined : state.seq;
    const query = {
      prepared: text("prepared"),
      at: number("at") ?? takenAt,
      map: true,
      rested: flag("rested"),
    };
    const { map, ...scenario } = await unwrapAs<Scenario>(
      api.GET("/api/v1/campaigns/{campaign}/scenario", { params: { path: { campaign }, query } }),
    );
    return { trial: { scenario }, map, takenAt, sceneEffects: scenario.effects, isFromTable: true };
  }

  return useQuery({
    queryKey: ["draft", campaign, params.toString()],
    queryFn: () => (history.state as Draft | null) ?? fetchOne(),
    staleTime: Infinity,
    gcTime: 0,
  });
}
