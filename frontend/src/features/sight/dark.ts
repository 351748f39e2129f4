import type { StateView } from "../../api/schema.generated";

/** The penalty that lies over the whole scene, and not only on a part of it. */
export function darknessOf({ effects, map }: StateView): number {
  const isLocal = (id: number) => map?.zones.some(({ effect }) => effect === id);
  const penalties = effects.map(({ id, effect, inside }) =>
    effect?.entry === "darkness" && !inside && !isLocal(id) ? (effect.attack ?? 0) : 0,
  );
  const sum = penalties.reduce((total, each) => total + each, 0);
  return Math.max(sum, -10);
}
