import type { CharacterView } from "../../api/schema.generated";
import { useTable } from "../../live/table";
import { Check } from "../../ui/Form";

interface Props {
  legend: string;
  among: CharacterView[];
  of: number[];
  onChange(ids: number[]): void;
}

export function useCompany(caster: CharacterView): CharacterView[] {
  const { characters, encounter } = useTable().state;
  const fighters = encounter?.order.includes(caster.id) ? encounter.order : undefined;
  return Object.values(characters).filter(
    ({ id, inanimate }) => inanimate || (fighters?.includes(id) ?? true),
  );
}

export function Subjects({ legend, among, of, onChange }: Props) {
  const toggled = (id: number) =>
    of.includes(id) ? of.filter((each) => each !== id) : [...of, id];
  return (
    <fieldset className="columns">
      <legend>{legend}</legend>
      {among.map(({ id, name }) => (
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
