import { useState } from "react";
import { useTable } from "./table";
import { viewed } from "./viewpoint";

/** In a replay it keeps the `at` where this version was first met, and so is fetched once. */
export function usePicture(route: string, version: string | null | undefined): string {
  const { campaign, at } = useTable();
  const [first, setFirst] = useState({ version, at });
  if (first.version !== version) setFirst({ version, at });
  const when = first.at === undefined ? "" : `&at=${first.at}`;
  return viewed(`/api/v1/campaigns/${campaign}/${route}?v=${version}${when}`);
}
