"""The maneuvers that are not attacks (B363-366)."""

from combat.engine import magic
from combat.engine.commands.acts import TakeManeuver
from combat.engine.decide import patches, spells, status, turns, weapons
from combat.engine.events.turns import DistancesStated, EdgeChanged, ManeuverTaken
from combat.engine.plans.maneuver import plan_maneuver
from combat.engine.steps import RollSpell, Steps
from combat.engine.table import Table


def take(table: Table, command: TakeManeuver) -> Steps:
    turns.require_unspent(table, command.turn)
    plan, id, maneuver = plan_maneuver(table, command), command.character, command.maneuver
    table.enforce(id, plan.objections)
    table.accept_dice(command.dice, id)
    attack, larger = plan.attack, plan.enlargement
    focus = larger.casting.spell if larger else plan.edge.weapon if plan.edge else None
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
    secret = not all(table.is_on_stage(each) for each in (id, taken.target or id))
    table.emit(taken, id, taken.target, audience=table.privately(id) if secret else None)
    status.set_status(table, id, posture=command.posture)
    patches.run(table, id, maneuver)
    if command.distances:
        table.emit(DistancesStated(id, command.distances), id, audience=table.privately(id))
    if larger:
        return spells.enlarge(table, larger)
    if plan.edge:
        table.emit(EdgeChanged(id, plan.edge), id)
    casting = table[id].casting if maneuver == "concentrate" and table[id].is_casting else None
    if casting and plan.edge and plan.edge.amount >= casting.seconds:
        return (RollSpell(id, magic.at_its_end(table, casting)),)
    if attack and maneuver == "suppression_fire":
        weapons.use(table, id, attack, plan.shots)
    elif attack and maneuver == "ready" and command.reload:
        weapons.reload(table, id, attack, command.ammunition)
    elif attack and maneuver == "ready":
        return weapons.ready(table, id, attack)
    return ()
