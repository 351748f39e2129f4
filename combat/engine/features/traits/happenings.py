"""A grant or a periodic element taking effect: its roll, and what comes of that."""

from typing import cast, get_args

from combat.engine.core.steps import Steps
from combat.engine.features.checks import rolls
from combat.engine.features.checks.events import ChanceRolled
from combat.engine.features.effects import conditions
from combat.engine.features.hazards import air
from combat.engine.features.injury import dying, status
from combat.engine.features.injury.steps import RollDamage
from combat.engine.features.traits import asking, immunity
from combat.engine.features.traits.steps import Befall
from combat.engine.rolling import roll_dice
from combat.engine.secrecy.audiences import discreetly
from combat.engine.secrecy.disguises import AN_EFFECT
from combat.engine.table import Table
from combat.engine.values.blows import Blow
from combat.engine.values.rolls import CheckName, Score
from rules.core.dice import result
from rules.core.message import Words, msg
from rules.damage.conditions import condition
from rules.damage.notation import read_roll
from rules.elements.kinds import GrantElement, Happening, Status
from rules.health.injury import Fate

USUAL_SELF_CONTROL = 12  # B121


def befall(table: Table, step: Befall) -> Steps:
    id, it = step.character, step.happening
    if _is_moot(table, id, it) or _is_deathless(table, step):
        return ()
    if it.roll in ("consciousness", "death"):
        return (rolls.health(table, id, it.roll, step.cause, it.modifier),)
    has_passed = it.roll is not None and _passes(table, step)
    steps: Steps = ()
    if it.cures and (has_passed or not it.roll):
        borne = conditions.borne(table, id, it.cures)
        # Of two spells that he has forgotten, each has its own roll.
        own = [each for each in borne if it.roll and each.effect.name == step.cause]
        for each in own or borne:
            steps += conditions.lift(table, each)
    if has_passed:
        return steps + _give(table, id, it.otherwise, step.cause)
    return steps + _give(table, id, it.gives, step.cause) + _tire(table, step) + _harm(table, step)


def _is_moot(table: Table, id: int, it: Happening) -> bool:
    """He is dead, or it could leave him no different."""
    character = table[id]
    if "dead" in character.conditions or (it.roll == "self_control" and character.is_down):
        return True
    if it.harm or it.fp or it.roll in ("consciousness", "death"):
        return False
    if it.cures and conditions.borne(table, id, it.cures):
        return False
    outcomes = [each for each in (it.gives, it.otherwise) if each]
    has = (each in character.conditions or conditions.borne(table, id, each) for each in outcomes)
    return any(has) or not outcomes


def _is_deathless(table: Table, step: Befall) -> bool:
    """Whoever makes no death rolls outlives a coma too. Only the GM's own rule could kill him."""
    may_kill = step.happening.roll == "death" or (step.entry and step.happening.gives == "dead")
    return bool(may_kill) and not dying.makes_death_rolls(table, step.character)


def _passes(table: Table, step: Befall) -> bool:
    id, it = step.character, step.happening
    total: Score
    name: CheckName = "resist"
    if it.roll in ("ht", "will", "dx", "iq"):
        total = rolls.resistance(table, id, it.roll)
    elif it.roll == "swimming":
        name, total = "swimming", air.swimming(table, id)
    else:
        name = "self_control"
        total = rolls.self_control(table, id, step.cause, step.self_control or USUAL_SELF_CONTROL)
    total = total.plus(step.cause, it.modifier)
    if it.cap:
        total = total.plus(msg("modifier.cap", cap=it.cap), min(it.cap - total.total, 0))
    has_it = name == "resist" and isinstance(it, GrantElement) and it.on == "begins"
    about = msg("traits.the_worst_of", effect=step.cause) if has_it else step.cause
    return rolls.roll(table, id, name, total, about, audience=discreetly(table, id)).passed


def _give(table: Table, id: int, name: str, cause: Words) -> Steps:
    if name in get_args(Status):
        _bring_about(table, id, cast(Status, name), cause)
    elif name and not immunity.is_spared(table, id, condition(name)):
        return conditions.inflict(table, id, condition(name))
    return ()


def _bring_about(table: Table, id: int, state: Status, cause: Words) -> None:
    match state:
        case "lying":
            status.fall(table, id)
        case "zero_hp":
            status.change_vitals(table, id, cause, hp=-max(table[id].hp, 0), discreet=True)
        case "unconscious" | "dead":
            status.suffer(table, id, Fate[state.upper()])
        case _ if not (
            table[id].is_down or (state == "stunned" and asking.has(table, id, "no_stun"))
        ):
            status.set_status(table, id, gain=(state,), lose=("recovering",))


def _tire(table: Table, step: Befall) -> Steps:
    if not step.happening.fp:
        return ()
    fp = _rolled(table, step, step.happening.fp)
    return rolls.tire(table, step.character, step.cause, fp, discreet=True)


def _harm(table: Table, step: Befall) -> Steps:
    id, it = step.character, step.happening
    if not it.harm:
        return ()
    if read_roll(it.harm).type is None:
        return rolls.hurt(table, id, step.cause, _rolled(table, step, it.harm), discreet=True)
    blow = Blow(
        target=id,
        cause=AN_EFFECT if step.is_secret else step.cause,
        damage=it.harm,
        location=table.sheet(id).body.center.id,
        secondary=True,
        ignores_dr=it.ignores_dr,
    )
    return (RollDamage(blow),)


def _rolled(table: Table, step: Befall, text: str) -> int:
    id, dice = step.character, read_roll(text).dice
    if not dice.number:
        return dice.adds
    roll = roll_dice(table, None, "chance", dice.number)
    points = max(result(dice, roll.total), 0)
    rolled = ChanceRolled(step.cause, roll, str(points), quiet=True)
    table.emit(rolled, id, audience=discreetly(table, id))
    return points
