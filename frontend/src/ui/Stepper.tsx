import { t } from "@lingui/core/macro";
import { signed } from "./format";

interface Props {
  label: string;
  value: number;
  onChange(value: number): void;
}

/** A phone's number pad has no minus sign. */
export function Stepper({ label, value, onChange }: Props) {
  return (
    <div className="field" role="group" aria-label={label}>
      <span className="label">{label}</span>
      <div className="stepper">
        <button type="button" aria-label={t`Lower`} onClick={() => onChange(value - 1)}>
          −
        </button>
        <output>{signed(value)}</output>
        <button type="button" aria-label={t`Raise`} onClick={() => onChange(value + 1)}>
          +
        </button>
      </div>
    </div>
  );
}
