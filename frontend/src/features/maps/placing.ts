import type { CharacterView, StateView } from "../../api/schema.generated";

/** Who belongs on the map and has no token: the fighters, or between fights the party. */
export const unplaced = ({ characters, encounter }: StateView) =>
  Object.values(characters).filter(
    ({ id, kind, token }) => !token && (encounter?.order.includes(id) ?? kind === "pc"),
  );

const isPlayers = ({ kind, seat, owner }: CharacterView) => kind === "pc" || Boolean(seat && owner);

/** Those of the other side who are still up. */
export const foesOf = (of: CharacterView, everyone: CharacterView[]) =>
  everyone.filter((each) => !each.down && !each.inanimate && isPlayers(each) !== isPlayers(of));
