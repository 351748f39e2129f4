/** The server rolls a check by its `name`, which is the same in every language. People type its label. */
import { useQueries } from "@tanstack/react-query";
import { api, unwrap } from "../../api/client";
import type { CharacterView } from "../../api/schema.generated";
import { useTable } from "../../live/table";

export type NamesByLabel = Map<string, string>;

/** What is no label goes as it was typed. */
export const nameFor = (typed: string, names: NamesByLabel) =>
  [...names].find(([label]) => label.toLowerCase() === typed.trim().toLowerCase())?.[1] ?? typed;

/** What any of them can roll against, other than an attack. */
export function useCheckNames(characters: CharacterView[]): NamesByLabel {
  const { campaign } = useTable();
  const answers = useQueries({
    queries: characters.map(({ id, controls }) => ({
      queryKey: ["check-names", campaign, id, controls?.sheet],
      queryFn: () =>
        unwrap(
          api.GET("/api/v1/campaigns/{campaign}/characters/{id}/checks", {
            params: { path: { campaign, id } },
          }),
        ),
    })),
  });
  const checks = answers.flatMap(({ data }) => data?.checks ?? []);
  return new Map(
    checks.filter(({ group }) => group !== "Attacks").map(({ name, score }) => [score.label, name]),
  );
}
