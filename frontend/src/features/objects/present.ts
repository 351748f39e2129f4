import type { StateView } from "../../api/schema.generated";

/** Whom a blow or a blast can find: the fighters and then the objects, or between fights anyone. */
export function presentIn({ characters, encounter }: Pick<StateView, "characters" | "encounter">) {
  const everyone = Object.values(characters);
  const fighters = encounter?.order.flatMap((id) => characters[id] ?? []);
  return [
    ...(fighters ?? everyone.filter((each) => !each.inanimate)),
    ...everyone.filter((each) => each.inanimate),
  ];
}
