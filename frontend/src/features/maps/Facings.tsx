import { t } from "@lingui/core/macro";
import { directionNames } from "./words";

interface Props {
  facing: number;
  disabled?: boolean;
  onChange(facing: number): void;
}

export function Facings({ facing, disabled, onChange }: Props) {
  return (
    <fieldset className="facings" disabled={disabled}>
      <legend>{t({ message: "Face", context: "verb: turn toward" })}</legend>
      {directionNames().map((name, direction) => (
        <button
          key={name}
          aria-label={t`Face ${{ direction: name }}`}
          aria-pressed={direction === facing}
          onClick={() => direction !== facing && onChange(direction)}
        >
          <span style={{ rotate: `${60 * direction}deg` }}>↑</span>
        </button>
      ))}
    </fieldset>
  );
}
