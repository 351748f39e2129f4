import { t } from "@lingui/core/macro";
import type { CharacterView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Check } from "../../ui/Form";

interface Props {
  of: CharacterView;
  label?: string;
}

export function HideSwitch({ of, label = t`Hidden from the players` }: Props) {
  const { state, change } = useTable();
  const isFighting = state.encounter?.order.includes(of.id);
  return (
    of.kind !== "pc" && (
      <Check
        label={label}
        checked={
          of.concealment === "hidden" || Boolean(of.concealment === "unplaced" && isFighting)
        }
        onChange={({ target }) =>
          change({ type: "set_hidden", characters: [of.id], hidden: target.checked })
        }
      />
    )
  );
}
