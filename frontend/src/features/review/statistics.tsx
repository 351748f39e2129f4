import { t } from "@lingui/core/macro";
import { api, unwrap } from "../../api/client";
import type { Tally } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { SelectField } from "../../ui/Form";
import { type Scope, useAddress } from "./address";
import { useReview } from "./queries";

export function useStatistics(scope: Scope, character?: number) {
  const query = { ...scope, character };
  return useReview(["statistics", query], (path, signal) =>
    unwrap(api.GET("/api/v1/campaigns/{campaign}/statistics", { params: { path, query }, signal })),
  );
}

const whyUnlisted = (name?: string) =>
  name
    ? t`${name} neither dealt nor met a blow in this stretch.`
    : t`This link is to a character who has left the campaign, or whom you have not met.`;

/** The statistics know who fought, even those who have since left the table. */
export function CharacterSelect({ among }: { among?: Tally[] }) {
  const { number, set } = useAddress();
  const { characters } = useTable().state;
  const chosen = number("character");
  const isUnlisted =
    among && chosen !== undefined && !among.some((each) => each.character === chosen);
  const idle = characters[chosen ?? 0]?.name;
  return (
    <SelectField
      label={t`Character`}
      hint={isUnlisted ? whyUnlisted(idle) : undefined}
      value={chosen ?? ""}
      onChange={({ target }) => set({ character: target.value })}
    >
      <option value="">{t`Everyone`}</option>
      {isUnlisted && <option value={chosen}>{idle ?? t`Someone who is gone`}</option>}
      {among?.map(({ character, name }) => (
        <option key={character} value={character}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}
