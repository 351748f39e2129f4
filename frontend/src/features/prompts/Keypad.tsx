import { plural, t } from "@lingui/core/macro";
import { Field } from "../../ui/Form";

/** Up to this many dice, every total has a key of its own. */
const MOST_KEYED = 4;

interface Props {
  dice: number;
  disabled: boolean;
  onEnter(total: number): void;
}

export function Keypad({ dice, disabled, onEnter }: Props) {
  const label = plural(dice, {
    one: "What #d shows, with nothing added",
    other: "What #d show, with nothing added",
  });
  if (dice > MOST_KEYED) {
    return (
      <form className="row fields total" action={(data) => onEnter(Number(data.get("total")))}>
        <Field
          label={label}
          name="total"
          type="number"
          inputMode="numeric"
          min={dice}
          max={6 * dice}
          required
        />
        <button className="primary" disabled={disabled}>
          {t({ message: "Enter", context: "verb" })}
        </button>
      </form>
    );
  }
  const totals = Array.from({ length: 5 * dice + 1 }, (_, index) => dice + index);
  return (
    <fieldset className="keypad" disabled={disabled}>
      <legend className="label">{label}</legend>
      {totals.map((total) => (
        <button key={total} onClick={() => onEnter(total)}>
          {total}
        </button>
      ))}
    </fieldset>
  );
}
