"""What a potion does to whoever has drunk it."""

from msgspec.structs import replace

from combat.engine.core.scene import Scene
from combat.engine.core.state import Lasting
from combat.engine.core.steps import Steps
from combat.engine.features.checks.events import ChanceRolled
from combat.engine.features.effects import conditions, lasting
from combat.engine.features.healing import decide as healing
from combat.engine.features.injury import fatigue
from combat.engine.features.potions.steps import TakeDose
from combat.engine.features.spells import caster
from combat.engine.features.traits import immunity
from combat.engine.rolling import roll_dice
from combat.engine.secrecy.audiences import discreetly
from combat.engine.secrecy.concealment import has_open_numbers
from combat.engine.table import Table
from combat.engine.values.rolls import Purpose
from rules.core.dice import result
from rules.core.message import Message, Words, msg
from rules.damage.effects import MINUTE, Effect
from rules.damage.notation import read_roll
from rules.gear.consumables import PotionEntry
from rules.magic.spells import SpellUse


def take_dose(table: Table, step: TakeDose) -> Steps:
    id, potion = step.character, step.potion
    if "dead" in table[id].conditions:
        return ()
    about = msg("potions.rolled", item=step.item, dice=potion.dice, page=potion.page)
    energy = _rolled(table, id, potion.dice, "chance", about)
    use = caster.use_with(potion.use or SpellUse(), energy)
    steps = tuple(
        step for each in ended_by(table, id, potion) for step in conditions.lift(table, each)
    )
    is_whole = table[id].hp >= table.sheet(id).hp
    if use.heals and (use.restores == "fp" or (potion.or_fp and is_whole)):
        fatigue.refresh(table, id, step.item, use.heals)
    elif use.heals:
        healing.revive(table, id)
        healing.mend(table, id, step.item, use.heals)
    return steps + (_affect(table, step, use.effect) if use.effect else ())


def _rolled(table: Table, id: int, text: str, purpose: Purpose, about: Words) -> int:
    dice = read_roll(text).dice
    if not dice.number:
        return result(dice, 0)
    roll = roll_dice(table, id if purpose == "chance" else None, purpose, dice.number)
    total = result(dice, roll.total)
    rolled = ChanceRolled(about, roll, str(total), quiet=purpose != "chance")
    table.emit(rolled, id, audience=discreetly(table, id))
    return total


def _affect(table: Table, step: TakeDose, effect: Effect) -> Steps:
    """A dose too many takes the place of the oldest."""
    id, potion = step.character, step.potion
    name = msg("potions.effect", what=effect.name)
    effect = replace(effect, name=name, secret=not has_open_numbers(table, id))
    if immunity.is_spared(table, id, effect):
        return ()
    if potion.lasts:
        unit = msg(
            "potions.lasts.minutes" if potion.units == MINUTE else "potions.lasts.hours",
            dice=potion.lasts,
        )
        effect = replace(
            effect, seconds=potion.units * _rolled(table, id, potion.lasts, "duration", unit)
        )
    earlier = [each.id for each in table.effects.placed_on[id] if each.effect.name == name]
    for old in earlier[: max(len(earlier) + 1 - potion.doses, 0)]:
        lasting.end_effect(table, old)
    return conditions.inflict(table, id, effect)


def ended_by(scene: Scene, id: int, potion: PotionEntry) -> list[Lasting]:
    fits = _is_a_potions if potion.ends == "potions" else _is_poison
    return [each for each in scene.effects.placed_on[id] if potion.ends and fits(each.effect)]


def _is_a_potions(effect: Effect) -> bool:
    return isinstance(effect.name, Message) and effect.name.key == "potions.effect"


def _is_poison(effect: Effect) -> bool:
    return effect.entry == "poisoned" or "poison" in effect.sources
