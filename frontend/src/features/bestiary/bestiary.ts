import { api, unwrap } from "../../api/client";
import { everyPage } from "../../api/pages";
import type { BestiaryPart, Prepared, Sheet } from "../../api/schema.generated";
import { usePreview } from "../../live/preview";
import { commaList } from "../../ui/format";
import { labeledScores } from "../sheets/scores";

export type Bestiary = Omit<BestiaryPart, "next_offset">;

export function useBestiary(): Bestiary | undefined {
  return usePreview(["bestiary"], async (path) => {
    const parts = await everyPage(
      (offset?: number) =>
        unwrap(
          api.GET("/api/v1/campaigns/{campaign}/bestiary", { params: { path, query: { offset } } }),
        ),
      (part) => part.next_offset,
    );
    return parts.reduce((all, part) => ({ ...part, beasts: { ...all.beasts, ...part.beasts } }));
  }).data;
}

export const foesText = ({ foes }: Prepared) =>
  commaList(foes.map(({ beast, count }) => `${count} × ${beast}`));

export function gist(sheet: Sheet): string {
  const torso = sheet.body.locations.find(({ kind }) => kind === "torso");
  const { st, dx, ht, hp, dodge } = sheet;
  return commaList(labeledScores({ st, dx, ht, hp, dodge, dr: torso?.dr ?? 0 }));
}

export const attacksText = (sheet: Sheet) =>
  (sheet.attacks ?? [])
    .filter(({ offered }) => offered)
    .map(({ name, level, damage }) => `${name}\u00a0${level}: ${damage}`)
    .join("; ");
