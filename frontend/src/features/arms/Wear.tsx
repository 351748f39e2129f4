import { t } from "@lingui/core/macro";
import type { ItemView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { useAttempt } from "../prompts/Offer";

/** What is left of a weapon or a shield. */
export function WearTags({ of: { wear } }: { of: ItemView }) {
  if (!wear) return null;
  const { hp, max_hp: most, fault } = wear;
  return <span className="tag">{fault ?? t`${hp} of ${most} HP`}</span>;
}

export function MendButton({ character, of: { item, wear } }: { character: number; of: ItemView }) {
  const { isGm, busy } = useTable();
  const attempt = useAttempt();
  if (!wear?.mendable) return null;
  const barred = Boolean(wear.objection);
  return (
    <button
      disabled={busy}
      onClick={() => attempt({ type: "mend_item", character, item: item.name }, barred)}
    >
      {wear.takes_a_roll ? t`Repair` : t`Mend`}
      {barred && <small>{isGm ? t`overrule` : t`ask the GM`}</small>}
    </button>
  );
}
