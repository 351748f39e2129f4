"""What a potion does to whoever has drunk it."""

from msgspec.structs import replace

from combat.engine.core.state import Lasting
from combat.engine.core.steps import Steps
from combat.engine.features.checks.events import ChanceRolled
from combat.engine.features.effects import conditions, lasting
from combat.engine.features.healing import by_magic
from combat.engine.features.potions.steps import TakeDose
from combat.engine.features.spells import caster
from combat.engine.features.traits import immunity
from combat.engine.rolling import roll_dice
from combat.engine.secrecy.audiences import discreetly
from combat.engine.secrecy.concealment import has_open_numbers
from combat.engine.table import Table
from combat.engine.values.rolls import Purpose
from combat.engine.values.spells import Casting
from rules.core.dice import result
from rules.core.message import Message, Words, msg
from rules.damage.effects import MINUTE, Effect
from rules.damage.notation import read_roll
from rules.magic.spells import SpellUse


def take_dose(table: Table, step: TakeDose) -> Steps:
    id, potion = step.character, step.potion
    if "dead" in table[id].conditions:
        return ()
    about = msg("potions.rolled", item=step.item, dice=potion.dice, page=potion.page)
    energy = _rolled(table, id, potion.dice, "chance", about)
    use = caster.use_with(potion.use or SpellUse(), energy)
    if potion.or_fp and table[id].hp >= table.sheet(id).hp:
        use = replace(use, restores="fp")
    as_a_spell = Casting(caster=id, spell="", level=0, energy=energy, cost=0, seconds=0, use=use)
    steps = by_magic.restore(table, id, as_a_spell, step.item)
    for each in _at_work(table, id) if potion.ends_potions else ():
        steps += conditions.lift(table, each)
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
    name = msg("potions.effect", item=step.item)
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
    does = effect.makeup.filed.keys()
    earlier = [each.id for each in _at_work(table, id) if each.effect.makeup.filed.keys() == does]
    for old in earlier[: max(len(earlier) + 1 - potion.doses, 0)]:
        lasting.end_effect(table, old)
    return conditions.inflict(table, id, effect)


def _at_work(table: Table, id: int) -> list[Lasting]:
    """What potions are doing to him."""
    return [
        each
        for each in table.effects.placed_on[id]
        if isinstance(name := each.effect.name, Message) and name.key == "potions.effect"
    ]
