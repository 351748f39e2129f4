export const signed = (value: number) => (value < 0 ? `−${-value}` : `+${value}`);

export const spaced = (name: string) => name.replaceAll("_", " ");

export function splitNumber(name: string): [stem: string, number: string] {
  const at = / \d{1,6}$/.exec(name)?.index ?? name.length;
  return [name.slice(0, at), name.slice(at)];
}

/** Only what is certain, or impossible, reads as 100% or 0%. */
export function percent(chance: number, decimals = 1): string {
  const least = 10 ** -decimals;
  if (chance > 0 && 100 * chance < least) return `<${least.toFixed(decimals)}%`;
  if (chance < 1 && 100 * chance > 100 - least) return `>${(100 - least).toFixed(decimals)}%`;
  return `${(100 * chance).toFixed(decimals)}%`;
}

/** A mook's name, whose number is never left alone on a line. */
export const unbroken = (name: string) => name.replace(/ (?=\d{1,6}$)/, "\u00a0");
