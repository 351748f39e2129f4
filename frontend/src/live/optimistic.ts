import { useState } from "react";
import type { Command } from "../api/schema.generated";
import { useTable } from "./table";

/** For a control that counts on from its value: until the table shows it, the latest one chosen. */
export function useOptimisticValue<T>(
  value: T,
  commandFor: (to: T) => Command,
): [T, (to: T) => void] {
  const { state, change } = useTable();
  const [chosen, setChosen] = useState<{ to: T; until: number }>();

  function choose(to: T) {
    const sent = { to, until: Infinity };
    setChosen(sent);
    change(commandFor(to), (until) => setChosen((last) => (last === sent ? { to, until } : last)));
  }

  return [chosen && state.seq < chosen.until ? chosen.to : value, choose];
}
