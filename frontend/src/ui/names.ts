export function splitNumber(name: string): [stem: string, number: string] {
  const at = / \d{1,6}$/.exec(name)?.index ?? name.length;
  return [name.slice(0, at), name.slice(at)];
}

/** A mook's name, whose number is never left alone on a line. */
export const unbroken = (name: string) => name.replace(/ (?=\d{1,6}$)/, "\u00a0");
