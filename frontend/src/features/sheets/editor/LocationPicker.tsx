import { t } from "@lingui/core/macro";
import type { Location } from "../../../api/schema.generated";
import { Check } from "../../../ui/Form";

interface Props {
  of: Location[];
  chosen: string[];
  hint?(place: Location): string;
  onChange(chosen: string[]): void;
}

/** The hit locations that armor covers. What covers the torso covers the vitals. */
export function LocationPicker({ of, chosen, hint, onChange }: Props) {
  function tick(places: Location[], on: boolean) {
    const ids = places.map(({ id }) => id);
    onChange([...chosen.filter((id) => !ids.includes(id)), ...(on ? ids : [])]);
  }
  const under = (place: Location) =>
    of.filter((each) => each === place || (place.kind === "torso" && each.kind === "vitals"));

  return (
    <div className="numbers places">
      <Check
        label={t`Everywhere`}
        checked={chosen.length === of.length}
        onChange={({ target }) => tick(of, target.checked)}
      />
      {of.map((place) => (
        <Check
          key={place.id}
          label={place.name}
          hint={hint?.(place)}
          checked={chosen.includes(place.id)}
          onChange={({ target }) => tick(under(place), target.checked)}
        />
      ))}
    </div>
  );
}
