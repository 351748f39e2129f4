import type { CharacterView, SpellbookEntry } from "../../api/schema.generated";

/** The share of his HP or FP that he is down, for a spell that gives them back. */
function need({ restores }: SpellbookEntry, { numbers, conditions }: CharacterView): number {
  if (!restores || !numbers || conditions.includes("dead")) return 0;
  const { hp, max_hp, fp, max_fp } = numbers;
  return restores === "fp" ? 1 - (fp ?? 1) / (max_fp ?? 1) : 1 - hp / max_hp;
}

/** Harm goes to the target. Help goes to him only if he is a friend, or else to who needs it most. */
export function likelySubject(
  spell: SpellbookEntry,
  caster: CharacterView,
  target: CharacterView | undefined,
  company: CharacterView[],
): CharacterView {
  const isPlayers = ({ kind, owner }: CharacterView) => kind === "pc" || owner !== null;
  const isFriend = (each: CharacterView) => isPlayers(each) === isPlayers(caster);
  if (target && (isFriend(target) || (spell.is_hostile && !spell.is_blocking))) return target;
  return company
    .filter(isFriend)
    .reduce((most, each) => (need(spell, each) > need(spell, most) ? each : most), caster);
}
