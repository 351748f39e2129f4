import { DIRECTIONS } from "./geometry";

interface Props {
  facing: number;
  disabled?: boolean;
  onChange(facing: number): void;
}

export function Facings({ facing, disabled, onChange }: Props) {
  return (
    <fieldset className="facings" disabled={disabled}>
      <legend>Face</legend>
      {DIRECTIONS.map((name, direction) => (
        <button
          key={name}
          aria-label={`Face ${name}`}
          aria-pressed={direction === facing}
          onClick={() => direction !== facing && onChange(direction)}
        >
          <span style={{ rotate: `${60 * direction}deg` }}>↑</span>
        </button>
      ))}
    </fieldset>
  );
}
