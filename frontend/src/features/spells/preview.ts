import { api, unwrapAs } from "../../api/client";
import type { Cast, CastingPreview } from "../../api/schema.generated";
import { usePreview } from "../../live/preview";

export type Intent = Omit<Cast, "type" | "dice" | "turn">;

/** Unless an energy is given, the server suggests one. It is `stale` while the figures are still
 * those of an earlier intent. */
export function useCasting(intent: Intent) {
  const query = { ...intent, suggest: true };
  const asked = JSON.stringify(query);
  const { data, error } = usePreview(["casting", asked], async (path) => ({
    ...(await unwrapAs<CastingPreview>(
      api.GET("/api/v1/campaigns/{campaign}/casting", { params: { path, query } }),
    )),
    asked,
  }));
  return { data, error, stale: data?.asked !== asked };
}
