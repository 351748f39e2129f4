import { msg } from "@lingui/core/macro";
import type { CharacterView } from "../../api/schema.generated";

export const PARTS = {
  rolls: msg`Rolls`,
  spells: msg`Spells`,
  gear: msg`Gear`,
  traits: msg`Traits`,
};

export type Part = keyof typeof PARTS;

export const partsOf = ({ controls }: CharacterView): Part[] =>
  controls?.knows_spells ? ["rolls", "spells", "gear", "traits"] : ["rolls", "gear", "traits"];
