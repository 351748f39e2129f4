import { useQuery } from "@tanstack/react-query";
import { api, unwrap } from "./client";

/** The presets, settings, sample hits and common effects. They change only with the server. */
export function useCatalog() {
  return useQuery({
    queryKey: ["rules"],
    queryFn: () => unwrap(api.GET("/api/v1/rules")),
    staleTime: Infinity,
  }).data;
}
