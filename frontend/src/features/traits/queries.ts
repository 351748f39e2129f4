import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api, Refused, unwrap } from "../../api/client";
import { keysOf } from "../../api/fields";
import { usePreview } from "../../live/preview";
import { useDebounced } from "../../ui/debounced";
import type { Element } from "./elements";

/** It changes only with the server. */
export function useVocabulary() {
  return useQuery({
    queryKey: ["traits"],
    queryFn: () => unwrap(api.GET("/api/v1/rules/traits")),
    staleTime: Infinity,
  }).data;
}

export const useBook = () =>
  usePreview(["trait-book"], (path) =>
    unwrap(api.GET("/api/v1/campaigns/{campaign}/traits", { params: { path } })),
  );

export const useCampaignSpells = () =>
  usePreview(["campaign-spells"], (path) =>
    unwrap(api.GET("/api/v1/campaigns/{campaign}/spells", { params: { path } })),
  );

export function useMeaning(name: string, typed: string) {
  const means = useDebounced(typed);
  const query = { name, means: means || undefined };
  const { data, error, isPlaceholderData } = usePreview(["trait-meaning", query], (path) =>
    unwrap(api.GET("/api/v1/campaigns/{campaign}/traits/meaning", { params: { path, query } })),
  );
  return { data, error, isCurrent: means === typed && !isPlaceholderData };
}

export interface Verdict {
  sentence?: string;
  field?: string | null;
  fault?: string | null;
}

/** The sentence and the fault of each, by its key, as of the last pause in typing. */
export function useVerdicts(parts: { key: number; element: Element }[]) {
  const settled = useDebounced(JSON.stringify(parts));
  return useQuery({
    queryKey: ["trait-check", settled],
    queryFn: () => check(JSON.parse(settled) as typeof parts),
    placeholderData: keepPreviousData,
    gcTime: 0,
  }).data;
}

async function check(parts: { key: number; element: Element }[]) {
  const body = { elements: parts.map(({ element }) => element) };
  const verdicts: Verdict[] = await unwrap(api.POST("/api/v1/rules/traits/check", { body })).then(
    ({ elements }) => elements,
    (failure: unknown) => {
      // A number that no element could hold is refused before any is read.
      if (!(failure instanceof Refused && failure.fieldError)) throw failure;
      const [, place, ...field] = keysOf(failure.fieldError.path);
      const verdict = { field: field.join("."), fault: failure.fieldError.reason };
      return parts.map((_, each) => (each === Number(place) ? verdict : {}));
    },
  );
  return new Map(parts.map(({ key }, place) => [key, verdicts[place]]));
}
