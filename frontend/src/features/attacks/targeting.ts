import type { CharacterView, StateView } from "../../api/schema.generated";
import { foesOf } from "../maps/placing";

/** Whom the viewer picked in the roster, and on which turn. */
export interface Aimed {
  id: number;
  turn?: number;
}

/** Only a foe on his feet stays picked past that turn, so that the healed are not attacked next. */
export function stillAimedAt(
  actor: CharacterView | undefined,
  aimed: Aimed | undefined,
  { characters, encounter }: Pick<StateView, "characters" | "encounter">,
): CharacterView | undefined {
  const target = characters[aimed?.id ?? 0];
  if (!actor || !target) return undefined;
  return aimed?.turn === encounter?.turn ? target : foesOf(actor, [target])[0];
}
