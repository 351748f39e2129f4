import { t } from "@lingui/core/macro";
import { api, unwrap } from "../../api/client";
import { usePreview } from "../../live/preview";
import { formatNumber } from "../../ui/format";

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
  return t`${{ pounds: formatNumber(pounds, { maximumFractionDigits: 2 }) }} lb`;
}

export function worth(dollars: number): string {
  return t`$${{ dollars: formatNumber(dollars, { maximumFractionDigits: 2 }) }}`;
}
