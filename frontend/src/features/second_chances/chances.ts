import { api, unwrap } from "../../api/client";
import { usePreview } from "../../live/preview";

export const useChances = () =>
  usePreview(["second-chances"], (path) =>
    unwrap(api.GET("/api/v1/campaigns/{campaign}/second-chances", { params: { path } })),
  );
