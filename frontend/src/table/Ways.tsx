import type { Way } from "../api/schema.generated";
import type { Hex } from "../map/geometry";
import { Select } from "../ui/Form";

interface Props {
  label: string;
  of?: Way[];
  onChange(to: Hex | undefined): void;
}

/** Where a Retreat or a dive goes. Left alone, it is the first, which the server thinks best. */
export function Ways({ label, of = [], onChange }: Props) {
  return (
    of.length > 0 && (
      <Select
        label={`${label} to`}
        onChange={({ target }) => onChange(of[target.selectedIndex]?.to)}
      >
        {of.map((way) => (
          <option key={way.to.join()}>{way.label}</option>
        ))}
      </Select>
    )
  );
}
