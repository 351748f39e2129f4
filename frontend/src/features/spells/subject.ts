import type { CharacterView, SpellbookEntry } from "../../api/schema.generated";
import { byDistance } from "../maps/geometry";

/** More would push the rest of the form off a phone. Anyone else is under "More". */
const MOST_FRIENDS = 6;
const MOST_FOES = 3;

const isPlayers = ({ kind, owner }: CharacterView) => kind === "pc" || owner !== null;
export const areFriends = (one: CharacterView, other: CharacterView) =>
  isPlayers(one) === isPlayers(other);

/** The share of his HP or FP that he is down, for a spell that gives them back. */
function need({ restores }: SpellbookEntry, { numbers, conditions }: CharacterView): number {
  if (!restores || !numbers || conditions.includes("dead")) return 0;
  const { hp, max_hp, fp, max_fp } = numbers;
  return restores === "fp" ? 1 - (fp ?? 1) / (max_fp ?? 1) : 1 - hp / max_hp;
}

/** His friends who lack what it restores, the worst off first. He gains no FP by spending FP. */
export function inNeed(
  spell: SpellbookEntry,
  caster: CharacterView,
  company: CharacterView[],
  least = 0,
) {
  return company
    .filter((each) => areFriends(caster, each) && !each.inanimate && need(spell, each) > least)
    .filter(({ id }) => spell.restores !== "fp" || id !== caster.id)
    .sort((one, other) => need(spell, other) - need(spell, one));
}

/** Whom he is offered to cast it on, the likeliest first. Harm is for foes, and help for friends. */
export function likelySubjects(
  spell: SpellbookEntry,
  caster: CharacterView,
  target: CharacterView | undefined,
  company: CharacterView[],
): CharacterView[] {
  const living = company.filter((each) => !each.inanimate && !each.conditions.includes("dead"));
  const nearest = (some: CharacterView[]) => [
    ...(caster.token ? byDistance(caster.token.hex, some) : []),
    ...some,
  ];
  const first = (most: number, some: (CharacterView | undefined)[]) => {
    const ids = some.map((each) => each?.id);
    const once = some.filter((each, place) => ids.indexOf(each?.id) === place);
    return once.filter((each) => each !== undefined).slice(0, most);
  };
  if (spell.is_hostile && !spell.is_blocking) {
    const foes = nearest(living.filter((each) => !areFriends(caster, each) && !each.down));
    return target || foes.length ? first(MOST_FOES, [target, ...foes]) : [caster];
  }
  const picked = target && areFriends(caster, target) ? target : undefined;
  const needy = inNeed(spell, caster, company);
  const friends = nearest(living.filter((each) => areFriends(caster, each)));
  return first(MOST_FRIENDS, [picked, ...(needy.length ? needy : [caster, ...friends])]);
}
