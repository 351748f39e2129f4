import { t } from "@lingui/core/macro";
import type { ComponentProps } from "react";
import type { AskGm } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { ScoreButton } from "../../ui/ScoreButton";

export type Act = AskGm["command"];

/** What the rules object to, the GM simply does. A player asks him. */
export function useAttempt() {
  const { isGm, act } = useTable();
  return (command: Act, barred: boolean) =>
    act(barred && !isGm ? { type: "ask_gm", command } : command);
}

type Props = Omit<ComponentProps<typeof ScoreButton>, "disabled"> & {
  barred: boolean;
  /** It cannot be taken as it stands: its score is out of date, or there is none to be had. */
  stale?: boolean;
};

export function Offer({ barred, stale, warning, ...button }: Props) {
  const { isGm, busy } = useTable();
  const asks = barred && !isGm ? t`Tap to ask the GM.` : undefined;
  return (
    <ScoreButton
      {...button}
      warning={[warning, asks].join(" ").trim()}
      disabled={busy || Boolean(stale)}
    />
  );
}
