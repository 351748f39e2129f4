/** Commas and semicolons divide them, except within a trait's parentheses. */
export function traitsIn(typed: string): string[] {
  const items = typed.match(/(?:[^,;(]|\([^)]*\)?)+/g) ?? [];
  return items.map((each) => each.trim()).filter(Boolean);
}
