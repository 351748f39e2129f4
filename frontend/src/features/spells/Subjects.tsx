import { t } from "@lingui/core/macro";
import type { CharacterView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Check, SelectField } from "../../ui/Form";
import { NamedOptions } from "../../ui/Options";

interface Props {
  caster: CharacterView;
  of: number[];
  onChange(ids: number[]): void;
}

export function useCompany(caster: CharacterView): CharacterView[] {
  const { characters, encounter } = useTable().state;
  const fighters = encounter?.order.includes(caster.id) ? encounter.order : undefined;
  return Object.values(characters).filter(({ id }) => fighters?.includes(id) ?? true);
}

export function Subject({ caster, of, onChange }: Props) {
  return (
    <SelectField
      label={of.length > 1 ? t`Subject, and ${{ count: of.length - 1 }} more` : t`Subject`}
      value={of[0] ?? caster.id}
      onChange={(event) => onChange([Number(event.target.value)])}
    >
      <NamedOptions of={useCompany(caster)} />
    </SelectField>
  );
}

export function Subjects({ caster, of, onChange }: Props) {
  const toggled = (id: number) =>
    of.includes(id) ? of.filter((each) => each !== id) : [...of, id];
  return (
    <fieldset className="columns">
      <legend>{t`Cast it on`}</legend>
      {useCompany(caster).map(({ id, name }) => (
        <Check
          key={id}
          label={name}
          checked={of.includes(id)}
          onChange={() => onChange(toggled(id))}
        />
      ))}
    </fieldset>
  );
}
