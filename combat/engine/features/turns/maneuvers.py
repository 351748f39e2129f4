"""The maneuvers that are not attacks (B363-366)."""

from combat.engine.core.steps import Steps
from combat.engine.features.arms import jams
from combat.engine.features.arms.steps import ClearJam
from combat.engine.features.blasts import patches
from combat.engine.features.effects import itching
from combat.engine.features.injury import status
from combat.engine.features.spells import caster
from combat.engine.features.spells import decide as spells
from combat.engine.features.spells.steps import RollSpell
from combat.engine.features.traits import moments
from combat.engine.features.turns import decide
from combat.engine.features.turns.commands import TakeManeuver
from combat.engine.features.turns.events import DistancesStated, ManeuverTaken, PreparationChanged
from combat.engine.features.turns.plan import plan_maneuver
from combat.engine.features.weapons import decide as weapons
from combat.engine.features.weapons.attack_list import find_attack
from combat.engine.rolling import accept_dice
from combat.engine.secrecy.audiences import privately
from combat.engine.secrecy.concealment import is_on_stage
from combat.engine.table import Table
from rules.core.message import Message, commas, msg
from rules.fighting.maneuvers import MANEUVERS


def take(table: Table, command: TakeManeuver) -> Steps:
    decide.require_unspent(table, command.turn)
    plan, id, maneuver = plan_maneuver(table, command), command.character, command.maneuver
    table.enforce(id, plan.objections)
    accept_dice(table, command.dice, id)
    attack, larger = plan.attack, plan.enlargement
    focus = (
        larger.casting.spell if larger else plan.preparation.weapon if plan.preparation else None
    )
    taken = ManeuverTaken(
        character=id,
        maneuver=maneuver,
        interrupts=table[id].turn.maneuver == "wait",
        target=command.target if maneuver in ("aim", "evaluate", "wait") else None,
        weapon=attack.weapon if attack else focus,
        shots=plan.shots,
        trigger=command.trigger.strip() if maneuver == "wait" else "",
        after_moving=maneuver == "move" and table[id].turn.yards > 0,
    )
    secret = not all(is_on_stage(table, each) for each in (id, taken.target or id))
    table.emit(taken, id, taken.target, audience=privately(table, id) if secret else None)
    status.set_status(table, id, posture=command.posture)
    patches.run(table, id, maneuver)
    if maneuver in ("move", "sprint") and not table[id].turn.yards:
        moments.occur(table, id, "moving")  # it can only remind
    if command.distances:
        table.emit(DistancesStated(id, command.distances), id, audience=privately(table, id))
    if larger:
        return spells.enlarge(table, larger)
    if plan.preparation:
        table.emit(PreparationChanged(id, plan.preparation), id)
    casting = table[id].casting if maneuver == "concentrate" and table[id].is_casting else None
    if casting and plan.preparation and plan.preparation.amount >= casting.seconds:
        return (RollSpell(id, caster.at_its_end(table, casting)),)
    if attack and maneuver == "suppression_fire":
        weapons.use(table, id, attack, plan.shots)
    elif attack and maneuver == "ready" and command.reload:
        weapons.reload(table, id, attack, command.ammunition)
    elif attack and maneuver == "ready" and jams.in_his_hands(table, id, attack):
        return (ClearJam(id, attack.id),)
    elif attack and maneuver == "ready":
        return weapons.ready(table, id, attack)
    return itching.scratch(table, command)


def request(table: Table, command: TakeManeuver) -> Message:
    attack = find_attack(table, command.character, command.attack)
    parts = (
        msg("turn.request_reload") if command.reload else MANEUVERS[command.maneuver].title,
        attack.weapon if attack else None,
        msg(f"ammunition.{command.ammunition}") if command.ammunition else None,
        table[command.target].name if command.target else None,
        msg(f"posture.{command.posture}") if command.posture else None,
    )
    return commas(filter(None, parts))
