import { useEffect } from "react";

const title = { flag: "", page: "" };

function write(changes: Partial<typeof title>) {
  const { flag, page } = Object.assign(title, changes);
  document.title = [flag, page, "Fleshwound"].filter(Boolean).join(" · ");
}

export function useTitle(page: string) {
  useEffect(() => write({ page }), [page]);
}

/** Puts it before the title of every page, and returns what takes it away. */
export function flagTitle(flag: string) {
  write({ flag: `▶ ${flag}` });
  return () => write({ flag: "" });
}
