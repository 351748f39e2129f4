import { api, unwrap } from "../../api/client";
import { usePreview } from "../../live/preview";

export function useKit(id: number) {
  return usePreview(["kit", id], (path) =>
    unwrap(
      api.GET("/api/v1/campaigns/{campaign}/characters/{id}/kit", {
        params: { path: { ...path, id } },
      }),
    ),
  ).data;
}

export function weight(pounds: number): string {
  return `${pounds.toLocaleString("en", { maximumFractionDigits: 2 })} lb`;
}
