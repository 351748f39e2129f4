import type { CharacterView } from "../../api/schema.generated";

export type Part = "Rolls" | "Spells" | "Gear";

export const partsOf = ({ controls }: CharacterView): Part[] =>
  controls?.knows_spells ? ["Rolls", "Spells", "Gear"] : ["Rolls", "Gear"];
