import { t } from "@lingui/core/macro";
import type { CharacterView, StateView } from "../../api/schema.generated";

/** Whom he rides, or who rides him. */
export function seatNotes({ id, seat }: CharacterView, everyone: StateView["characters"]) {
  if (!seat) return [];
  const [rider, mount] = [seat.rider, seat.mount].map((each) => everyone[each]?.name ?? "");
  if (seat.rider === id) return [t`riding ${{ mount: mount ?? "" }}`];
  return [t`ridden by ${{ rider: rider ?? "" }}`, ...(seat.spooked ? [t`spooked`] : [])];
}
