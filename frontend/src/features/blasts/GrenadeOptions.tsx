import type { Grenade } from "../../api/schema.generated";

export function GrenadeOptions({ of = {} }: { of?: Record<string, Grenade> }) {
  return Object.entries(of).map(([key, { name, damage }]) => (
    <option key={key} value={key}>
      {damage ? `${name}: ${damage}` : name}
    </option>
  ));
}
