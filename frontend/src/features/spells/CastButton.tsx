import { t } from "@lingui/core/macro";
import { useTable } from "../../live/table";
import { andList } from "../../ui/format";
import { Offer, useAttempt } from "../prompts/Offer";
import { type Intent, useCasting } from "./preview";
import { priceText } from "./words";

interface Props {
  intent: Intent;
  turn?: number | null;
  suggested: boolean;
  /** Whether its label says on whom. */
  named: boolean;
  onCast?(): void;
}

/** One way to cast a spell, with its odds, its price and what it will do. */
export function CastButton({ intent, turn, suggested, named, onCast }: Props) {
  const { characters } = useTable().state;
  const attempt = useAttempt();
  const { data: shown, stale } = useCasting(intent);
  const name = intent.spell;
  const subjects = andList((intent.targets ?? []).map((id) => characters[id]?.name));
  const barred = Boolean(shown?.objections.length);
  const unsaid = intent.by_hand
    ? t`The GM says what it does.`
    : t`It only rolls and pays, until you set it up.`;
  return (
    <Offer
      label={named ? t`Cast ${name} on ${subjects}` : t`Cast ${name}`}
      score={shown?.score}
      chance={shown?.chance}
      detail={shown ? priceText(shown, intent.pool) : "…"}
      prospects={shown ? shown.summary || unsaid : "…"}
      warning={shown?.objections.map(({ message }) => message).join(" ")}
      suggested={suggested && !barred}
      barred={barred}
      stale={stale || Boolean(shown?.unread.length)}
      onClick={() => {
        const energy = shown?.energies.length ? shown.energy : intent.energy;
        attempt({ type: "cast", ...intent, energy, turn }, barred);
        onCast?.();
      }}
    />
  );
}
