import { api, unwrapAs } from "../../api/client";
import type { Hazards, operations } from "../../api/schema.generated";
import { usePreview } from "../../live/preview";

type Query = NonNullable<operations["preview_hazards"]["parameters"]["query"]>;

/** A hazard, and the figures of every kind of one. */
export type Exposure = Required<Omit<Query, "character" | "as">>;

export const USUAL: Exposure = {
  hazard: "fall",
  yards: 3,
  hard: true,
  controlled: true,
  diving: false,
  flames: "full",
  air: "held",
  exertion: "heavy",
  deep_breath: true,
  poison: "arsenic",
  doses: 1,
};

export const useHazards = (query: Query = {}) =>
  usePreview(["hazards", query], (path) =>
    unwrapAs<Hazards>(api.GET("/api/v1/campaigns/{campaign}/hazards", { params: { path, query } })),
  ).data;
