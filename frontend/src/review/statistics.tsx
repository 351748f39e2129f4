import { api, unwrap } from "../api/client";
import type { Tally } from "../api/schema.generated";
import { Select } from "../ui/Form";
import { type Scope, useAddress } from "./address";
import { useReview } from "./queries";

export function useStatistics(scope: Scope, character?: number) {
  const query = { ...scope, character };
  return useReview(["statistics", query], (path, signal) =>
    unwrap(api.GET("/api/v1/campaigns/{campaign}/statistics", { params: { path, query }, signal })),
  );
}

/** The statistics know who fought, even those who have since left the table. */
export function CharacterSelect({ among = [] }: { among?: Tally[] }) {
  const { number, set } = useAddress();
  return (
    <Select
      label="Character"
      value={number("character") ?? ""}
      onChange={({ target }) => set({ character: target.value })}
    >
      <option value="">Everyone</option>
      {among.map(({ character, name }) => (
        <option key={character} value={character}>
          {name}
        </option>
      ))}
    </Select>
  );
}
