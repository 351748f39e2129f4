import { useEffect, useState } from "react";

const TYPING_MS = 250;

/** The text as it was when the typing last paused. */
export function useDebounced(latest: string): string {
  const [settled, settle] = useState(latest);
  useEffect(() => {
    const timer = setTimeout(() => settle(latest), TYPING_MS);
    return () => clearTimeout(timer);
  }, [latest]);
  return settled;
}
