/** The server names the field at fault by its path, such as `stats.weapons[1].skill`. */

export const keysOf = (path: string): string[] => path.match(/[^.[\]]+/g) ?? [];

export const valueAt = (body: unknown, path: string): unknown =>
  keysOf(path).reduce((within, key) => (within as Record<string, unknown> | null)?.[key], body);

interface Control {
  name: string;
  value: string;
}

export interface FieldError {
  path: string;
  /** What is wrong, to follow a label. Without it, the refusal is a sentence that needs none. */
  reason?: string | null;
  /** Users' texts that the refusal repeats. */
  quoted?: string[];
  /** What was sent at that path, if it is known. */
  sent?: unknown;
}

/** A form's names follow the command's loosely (`skill2`), so what a control holds tells too. */
export function controlAtFault<Each extends Control>(controls: Each[], fieldError: FieldError) {
  const { path, quoted = [], sent } = fieldError;
  const key = keysOf(path).findLast((each) => isNaN(Number(each)));
  const named = controls.filter(({ name }) => name.split(/[\d. ]+/).some((each) => each === key));
  const isSent = ({ value }: Control) =>
    typeof sent === "number" ? value !== "" && Number(value) === sent : value === sent;
  const isQuoted = ({ value }: Control) => quoted.includes(value.trim());
  const holding = controls.filter((each) => isSent(each) || isQuoted(each));
  const only = (some: Each[]) => (some.length === 1 ? some[0] : undefined);
  return (
    named.find((each) => holding.includes(each)) ??
    only(holding) ??
    named.find(({ name }) => name === path) ??
    only(named) ??
    controls.find(isQuoted) ??
    only(controls)
  );
}
