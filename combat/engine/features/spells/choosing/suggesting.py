"""The amounts of energy that a caster is offered, and the one that suits the moment."""

from collections.abc import Sequence
from itertools import takewhile

from msgspec.structs import replace

from combat.engine.core.scene import Scene
from combat.engine.features.injury import condition
from combat.engine.features.party.resources import count_of, require_pool
from combat.engine.features.spells import caster
from combat.engine.features.spells.choosing import describing
from combat.engine.features.spells.commands import Intent
from combat.engine.features.spells.plan import Script, plan_spell
from combat.engine.secrecy.concealment import has_open_numbers
from combat.engine.secrecy.knowledge import plays
from combat.engine.values.spells import Casting
from rules.casting import levels, played
from rules.casting.columns import as_played
from rules.character.sheet import Sheet, Spell
from rules.core.message import Words
from rules.health.healing import in_proportion
from rules.magic import spell_text
from rules.magic.spells import MISSILE_SECONDS, SpellUse

_MOST_WEIGHED = 30
_MOST_OFFERED = 6


def grows_with_energy(use: SpellUse) -> bool:
    """In a figure that the rules play."""
    step = use.points_per_level or spell_text.points_per_level(use.damage)
    once, twice = (describing.amounts(caster.use_with(use, each * step)) for each in (1, 2))
    return once != twice


def amounts(sheet: Sheet, spell: Spell, magery: int | None = None) -> Sequence[int]:
    """Those that each do more than the last. None where the spell has one price."""
    magery = magery or sheet.makeup.amount("magery")
    return _amounts(as_played(spell), played.use_of(sheet, spell), magery)


def summary(spell: Spell, use: SpellUse, magery: int) -> Words:
    """What it does for each step of energy, or else at its one price."""
    found = levels.energies(spell, use, magery)
    if found and _amounts(spell, use, magery) and grows_with_energy(use):
        return describing.in_brief(caster.use_with(use, found.step), found.step, found.step)
    least = found.least if found else 1
    return describing.in_brief(caster.use_with(use, least), least)


def _amounts(spell: Spell, use: SpellUse, magery: int) -> Sequence[int]:
    found = levels.energies(spell, use, magery)
    if found is None or found.choices:
        return found.choices if found else ()
    cost = spell_text.read_cost(spell.cost)
    is_open = grows_with_energy(use) and cost is not None and not cost.most
    least = max(found.least, found.step)
    most = found.most or (least + _MOST_WEIGHED * found.step if is_open else 0)
    return range(least, most + 1, found.step)[:_MOST_WEIGHED]


def offered(sheet: Sheet, spell: Spell) -> list[int]:
    """As many as fit in a row. A long range is thinned, and an open one is cut short.

    A missile's larger sizes are what each further second makes of it.
    """
    every = amounts(sheet, spell)
    if len(every) == _MOST_WEIGHED:
        return list(every[:_MOST_OFFERED])
    if len(every) > _MOST_OFFERED and played.use_of(sheet, spell).reach == "missile":
        each_second = len(every) // MISSILE_SECONDS
        later = every[2 * each_second - 1 :: each_second]
        return [*_thinned(every[:each_second], _MOST_OFFERED - len(later)), *later]
    return _thinned(every, _MOST_OFFERED)


def _thinned(amounts: Sequence[int], most: int) -> list[int]:
    stride = max(-(-len(amounts) // most), 1)
    return sorted({*amounts[:1], *amounts[::-stride]})


def suggested(scene: Scene, intent: Intent, least: Casting, script: Script | None = None) -> int:
    """`least` is the casting with no energy given."""
    sheet = scene.sheet(least.caster)
    spell, magery = script or (caster.require_spell(scene, least.caster, intent.spell), None)
    use = played.use_of(sheet, spell)
    if _is_for_the_dying(scene, least):
        assert use.cure
        return use.cure.also_at
    if not grows_with_energy(use) or intent.by_hand:
        return least.energy
    larger = (each for each in amounts(sheet, spell, magery) if each > least.energy)
    plans = (plan_spell(scene, replace(intent, energy=each), script).casting for each in larger)
    best = least
    for casting in takewhile(lambda each: _is_prudent(scene, each, least), plans):
        if _is_enough(scene, best):
            break
        best = casting
    return best.energy


def _is_for_the_dying(scene: Scene, casting: Casting) -> bool:
    cure = casting.use.cure
    is_dying = any("mortally_wounded" in scene[id].conditions for id in casting.targets)
    return is_dying and cure is not None and "mortal_wound" in cure.also_ends


def _is_prudent(scene: Scene, casting: Casting, least: Casting) -> bool:
    """For a wound he spends all but 1 FP, and for anything else a share of what he has."""
    id, use = casting.caster, casting.use
    has = max(condition.fp_to_spend(scene, id) or 0, 0)
    has += count_of(scene, id, require_pool(scene, id, casting.pool)) if casting.pool else 0
    if use.cure and use.cure.shared:
        return use.heals <= scene[id].hp // 2
    if use.heals:
        return casting.cost <= max(has - 1 if use.restores == "hp" else has // 2, least.cost)
    is_as_quick = casting.seconds <= least.seconds or not scene.is_fighting(id)
    return is_as_quick and casting.cost <= max(has // 3, least.cost)


def _is_enough(scene: Scene, casting: Casting) -> bool:
    """To make its subjects whole. It must not tell how badly an NPC is hurt."""
    use = casting.use
    if not use.heals:
        return False
    for id in casting.targets:
        if not (plays(scene, id) or has_open_numbers(scene, id)):
            return False
        sheet, subject = scene.sheet(id), scene[id]
        lost = (
            sheet.hp - subject.hp if use.restores == "hp" else (sheet.fp or 0) - (subject.fp or 0)
        )
        if restored(scene, use, id) < lost:
            return False
    return True


def restored(scene: Scene, use: SpellUse, id: int) -> int:
    """A large patient regains more (B424), which only those are told who know his HP."""
    is_known = plays(scene, id) or has_open_numbers(scene, id)
    if use.restores == "hp" and is_known:
        return in_proportion(use.heals, scene.sheet(id).hp)
    return use.heals
