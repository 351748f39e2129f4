import { api, unwrapAs } from "../../api/client";
import type { ManeuverOption, ManeuverOptions } from "../../api/schema.generated";
import { usePreview } from "../../live/preview";

export function useManeuverOptions(character: number, target?: number, techLevel?: number) {
  const query = { character, target, tech_level: techLevel };
  const { data } = usePreview(["maneuvers", query], (path) =>
    unwrapAs<ManeuverOptions>(
      api.GET("/api/v1/campaigns/{campaign}/maneuvers", { params: { path, query } }),
    ),
  );
  return data?.maneuvers ?? [];
}

/** The volley's own panel offers it, where it needs no scrolling. */
export const returnsFire = ({ group, objections }: ManeuverOption) =>
  group === "Beams" && !objections.length;
