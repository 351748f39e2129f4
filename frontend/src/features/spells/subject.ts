import type { CharacterView, Spell } from "../../api/schema.generated";
import { isBlocking } from "./words";

const BONUSES = ["attack", "defense", "dr", "move", "damage"] as const;

/** Until a spell is set up, only its columns can tell. */
function isHostile({ use, kind, resisted_by }: Spell): boolean {
  if (!use)
    return /^(?!none|no$|n\/a)\w/i.test(resisted_by ?? "") || /resist|\br-/i.test(kind ?? "");
  const { heals, damage, effect } = use;
  const hinders = effect && BONUSES.some((name) => (effect[name] ?? 0) < 0);
  const cripples = effect?.harm || effect?.no_action || effect?.no_defense || effect?.disables;
  return !heals && Boolean(damage || use.resisted_by || hinders || cripples);
}

/** The share of his HP or FP that he is down, for a spell that gives them back. */
function need({ use, name }: Spell, { numbers, conditions }: CharacterView): number {
  const heals = use ? use.heals : /heal|vitality/i.test(name);
  if (!heals || !numbers || conditions.includes("dead")) return 0;
  const { hp, max_hp, fp, max_fp } = numbers;
  return use?.restores === "fp" ? 1 - (fp ?? 1) / (max_fp ?? 1) : 1 - hp / max_hp;
}

/** Harm goes to the target. Help goes to him only if he is a friend, or else to who needs it most. */
export function likelySubject(
  spell: Spell,
  caster: CharacterView,
  target: CharacterView | undefined,
  company: CharacterView[],
): CharacterView {
  const isPlayers = ({ kind, owner }: CharacterView) => kind === "pc" || owner !== null;
  const isFriend = (each: CharacterView) => isPlayers(each) === isPlayers(caster);
  if (target && (isFriend(target) || (isHostile(spell) && !isBlocking(spell)))) return target;
  return company
    .filter(isFriend)
    .reduce((most, each) => (need(spell, each) > need(spell, most) ? each : most), caster);
}
