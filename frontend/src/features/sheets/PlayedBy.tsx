import { t } from "@lingui/core/macro";
import type { CharacterView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { SelectField } from "../../ui/Form";
import { useMembers } from "../campaign/members";

/** The GM hands a character to a player, or takes him back. */
export function PlayedBy({ character: { id, owner } }: { character: CharacterView }) {
  const { change } = useTable();
  const players = useMembers().filter((member) => member.role === "player");
  return (
    <SelectField
      label={t`Played by`}
      value={owner ?? ""}
      onChange={({ target }) =>
        change({ type: "set_control", character: id, owner: Number(target.value) || null })
      }
    >
      <option value="">{t`The GM`}</option>
      {owner && !players.some(({ number }) => number === owner) && (
        <option value={owner}>{t`A former player`}</option>
      )}
      {players.map(({ number, username }) => (
        <option key={number} value={number}>
          {username}
        </option>
      ))}
    </SelectField>
  );
}
