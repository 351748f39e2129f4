"""What a critical failure to cast does (B236). Only the GM sees the table's roll."""

from msgspec.structs import replace

from combat.engine.core.audience import GM_ONLY
from combat.engine.core.steps import Steps
from combat.engine.features.checks import rolls
from combat.engine.features.checks.events import ChanceRolled
from combat.engine.features.effects import conditions
from combat.engine.features.injury import status
from combat.engine.features.maps.positions import are_allies
from combat.engine.features.spells import mana
from combat.engine.features.spells.events import Backfired, SpellStrayed
from combat.engine.features.spells.steps import TakeEffect
from combat.engine.features.traits import asking
from combat.engine.rolling import roll_dice
from combat.engine.secrecy.concealment import is_on_stage
from combat.engine.table import Table
from combat.engine.values.blows import Blow
from combat.engine.values.spells import Casting
from rules.casting import played
from rules.core.dice import result as total_of
from rules.core.message import Words, msg
from rules.damage.conditions import condition
from rules.damage.notation import read_damage
from rules.magic import backfires, spells
from rules.magic.backfires import Victim
from rules.magic.spells import SpellUse

_CAUSE = msg("spell.cause_backfire")


def backfire(table: Table, blow: Blow) -> Steps:
    """The `blow` is the spell as it would reach its own caster."""
    casting, id = blow.spell, blow.target
    assert casting
    roll = roll_dice(table, None, "backfire")
    result = backfires.backfire(roll.total)
    whom = backfires.victim_of(result, spells.is_hostile(casting.use))
    candidates = _candidates(table, casting, whom) if whom else []
    victim = _at_random(table, candidates) if candidates else None
    subjects = casting.targets if result == "opposite" else (victim,) if victim else ()
    is_reversed = result in ("opposite", "opposite_astray")
    strays = bool(subjects) and _can_stray(casting)
    strays &= not is_reversed or backfires.has_a_plain_opposite(casting.use)
    table.emit(Backfired(id, roll, result, whom, victim, strays), id, victim, audience=GM_ONLY)
    if victim and strays:
        table.emit(SpellStrayed(victim), victim)
    if strays:
        reach = _reverse if is_reversed else _reach
        present = filter(table.game.characters.__contains__, subjects)
        return tuple(step for each in present for step in reach(table, blow, casting, each))
    match result:
        case "injury":
            return rolls.hurt(table, id, _CAUSE, _die(table, msg("spell.chance_injury")))
        case "scratch":
            return rolls.hurt(table, id, _CAUSE, 1)
        case "stun" if not (table[id].is_down or asking.has(table, id, "no_stun")):
            status.set_status(table, id, gain=("mentally_stunned",), lose=("recovering",))
        case "forgotten":
            name = mana.forgetting(casting.spell)
            effect = replace(condition("forgotten_spell"), name=name, secret=True)
            return conditions.inflict(table, id, effect)
    return ()


def _reach(table: Table, blow: Blow, casting: Casting, id: int) -> Steps:
    spell = replace(casting, targets=(id,), kept=False)
    center = table.sheet(id).body.center.id
    return (TakeEffect(replace(blow, target=id, location=center, spell=spell)),)


def _reverse(table: Table, blow: Blow, casting: Casting, id: int) -> Steps:
    use = casting.use
    if "dead" in table[id].conditions:
        return ()
    if use.heals and use.restores == "fp":
        return rolls.tire(table, id, _CAUSE, use.heals)
    if use.heals:
        return rolls.hurt(table, id, _CAUSE, use.heals)
    if use.effect:
        use = SpellUse(effect=backfires.opposite_of(use.effect), lasting=True)
    else:
        dice, about = read_damage(use.damage).dice, msg("spell.chance_healing")
        rolled = _die(table, about, dice.number) if dice.number else 0
        use = SpellUse(heals=max(total_of(dice, rolled), 1))
    return _reach(table, replace(blow, damage=""), replace(casting, use=use, upkeep=None), id)


def _can_stray(casting: Casting) -> bool:
    """The GM places an area or a jet, and says what a spell does that only rolls and pays."""
    use = casting.use
    is_plain = use.reach in ("direct", "missile", "touch") and not casting.area
    return is_plain and casting.seconds > 0 and played.is_played(use)


def _candidates(table: Table, casting: Casting, whom: Victim) -> list[int]:
    """It would give away someone hidden."""
    own = casting.caster
    if whom == "caster":
        return [own]
    present = [
        id
        for id, each in table.game.characters.items()
        if id != own and is_on_stage(table, id) and "dead" not in each.conditions
        if table.is_fighting(id) == table.is_fighting(own)
    ]
    if whom == "anyone":
        return [id for id in present if id not in casting.targets]
    return [id for id in present if are_allies(table, own, id) == (whom == "friend")]


def _at_random(table: Table, ids: list[int]) -> int:
    about = msg("spell.chance_victim")
    faces = [_die(table, about) for _ in range(backfires.dice_to_choose(len(ids)))]
    return ids[backfires.chosen(faces, len(ids))]


def _die(table: Table, about: Words, dice: int = 1) -> int:
    roll = roll_dice(table, None, "chance", dice)
    table.emit(ChanceRolled(about, roll, str(roll.total), quiet=True), audience=GM_ONLY)
    return roll.total
