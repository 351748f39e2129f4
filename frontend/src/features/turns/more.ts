import { useState } from "react";

/** The turn's one fold for what is rare. It stays open while the target, and so the attacks, change. */
export function useMore() {
  const [slot, setSlot] = useState<HTMLElement | null>(null);
  const [chosen, setChosen] = useState("");
  return { slot, setSlot, chosen, setChosen };
}

/** An attack draws its options in the `slot`, and says which are `chosen`. */
export type More = ReturnType<typeof useMore>;
