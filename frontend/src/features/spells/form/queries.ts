import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api, Refused, unwrap } from "../../../api/client";
import type { CheckedSpell, MadeSpell } from "../../../api/schema.generated";
import { useDebounced } from "../../../ui/debounced";

/** They change only with the server. */
export function useKnownSpells() {
  const { data } = useQuery({
    queryKey: ["known-spells"],
    queryFn: () => unwrap(api.GET("/api/v1/rules/spells")),
    staleTime: Infinity,
  });
  return data?.spells ?? [];
}

/** As of the last pause in typing. */
export function useChecked(spell: MadeSpell) {
  const typed = JSON.stringify(spell);
  const settled = useDebounced(typed);
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ["spell-check", settled],
    queryFn: () => check(JSON.parse(settled) as MadeSpell),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  return { checked: data, error, isCurrent: settled === typed && !isPlaceholderData };
}

export function check(body: MadeSpell): Promise<CheckedSpell> {
  return unwrap(api.POST("/api/v1/rules/spells/check", { body })).catch((failure: unknown) => {
    // A number that no spell could hold is refused before the rest is read.
    if (!(failure instanceof Refused && failure.fieldError)) throw failure;
    const { path: field, reason } = failure.fieldError;
    return { does: [], elements: [], faults: [{ field, fault: reason ?? failure.message }] };
  });
}

export function unlessUnchanged(failure: unknown) {
  if (!(failure instanceof Refused && failure.problem.code === "no_change")) throw failure;
}
