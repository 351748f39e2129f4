interface Props<Value> {
  label: string;
  of: [value: Value, text: string][];
  value: Value;
  onChange(value: Value): void;
}

/** A few values, any of which is one tap away. */
export function Picks<Value>({ label, of, value, onChange }: Props<Value>) {
  return (
    <div className="field" role="group" aria-label={label}>
      <span className="label">{label}</span>
      <div className="picks">
        {of.map(([each, text], place) => (
          <button key={place} aria-pressed={each === value} onClick={() => onChange(each)}>
            {text}
          </button>
        ))}
      </div>
    </div>
  );
}

export const numbered = (values: number[]) =>
  values.map((each): [number, string] => [each, String(each)]);
