import { t } from "@lingui/core/macro";
import type { ComponentProps } from "react";
import type { FactFamily } from "../../api/schema.generated";
import { SelectField } from "../../ui/Form";

interface Props extends ComponentProps<typeof SelectField> {
  families: FactFamily[];
  chosen: string[];
  /** What it means to choose none. */
  blank: string;
  onChoose(facts: string[]): void;
}

export function FactPicker({ families, chosen, blank, onChoose, ...select }: Props) {
  const picked = families.flatMap(({ facts }) => facts).filter(({ id }) => chosen.includes(id));
  return (
    <div className="fact-picker">
      <SelectField
        {...select}
        value=""
        onChange={({ target }) => onChoose([...chosen, target.value])}
      >
        <option value="">{picked.length ? t`Add another…` : blank}</option>
        {families.map(({ id, name, facts }) => (
          <optgroup key={id} label={name}>
            {facts.map((fact) => (
              <option key={fact.id} value={fact.id} disabled={chosen.includes(fact.id)}>
                {fact.name}
              </option>
            ))}
          </optgroup>
        ))}
      </SelectField>
      <div className="row">
        {picked.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            aria-label={t`Take out ${name}`}
            onClick={() => onChoose(chosen.filter((each) => each !== id))}
          >
            {name}&nbsp;<span aria-hidden>×</span>
          </button>
        ))}
      </div>
    </div>
  );
}
