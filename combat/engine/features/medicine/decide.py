"""Surgery, resuscitation and help against poison (B424-425, B439)."""

from combat.engine.core.steps import Steps
from combat.engine.features.checks import rolls
from combat.engine.features.effects import conditions
from combat.engine.features.hazards import poisons
from combat.engine.features.healing import decide as healing
from combat.engine.features.healing import recovery
from combat.engine.features.medicine import plan
from combat.engine.features.medicine.commands import Treat
from combat.engine.features.medicine.events import ProcedureTried
from combat.engine.features.medicine.steps import RollProcedure
from combat.engine.rolling import accept_dice
from combat.engine.secrecy.audiences import joint_audience
from combat.engine.secrecy.concealment import has_open_numbers
from combat.engine.table import Table
from combat.engine.values.ailments import Procedure
from combat.engine.values.rolls import CheckName, Modifier
from rules.core.message import Message, msg
from rules.health import medicine

_CHECKS: dict[Procedure, CheckName] = {"surgery": "surgery", "resuscitation": "resuscitation"}


def treat(table: Table, command: Treat) -> Steps:
    total, tech_level, objections = plan.plan_procedure(table, command)
    table.enforce(command.character, objections)
    accept_dice(table, command.dice, command.character)
    return (RollProcedure(command.character, command.target, total, command.procedure, tech_level),)


def roll_procedure(table: Table, step: RollProcedure) -> Steps:
    healer, id, procedure = step.character, step.patient, step.procedure
    if not plan.is_needed(table, id, procedure):
        return ()
    name = _CHECKS.get(procedure, "physician")
    if procedure == "surgery" and not has_open_numbers(table, id):  # its sum tells of his HP
        told = joint_audience(table, healer, id)
        worked = rolls.roll(table, healer, name, step.score, ask="never", audience=told).passed
    else:
        worked = rolls.roll(table, healer, name, step.score, ask="for_real_dice").passed
    attempt = plan.last_try(table, id, procedure).times + 1
    tried = ProcedureTried(id, healer, procedure, worked, attempt, plan.SECONDS[procedure])
    table.emit(tried, id, healer)
    return _succeed(table, id, procedure, step.tech_level) if worked else ()


def _succeed(table: Table, id: int, procedure: Procedure, tech_level: int) -> Steps:
    if procedure == "surgery":
        healing.staunch(table, id)
        recovery.stabilize(table, id)
        return ()
    cases = plan.cases(table, id, procedure)
    if procedure == "resuscitation":
        return tuple(step for each in cases for step in conditions.lift(table, each))
    bonus = medicine.VOMITING if procedure == "vomiting" else medicine.against_poison(tech_level)
    for name in dict.fromkeys(map(poisons.called, cases)):
        aids = (*poisons.ailment_of(table, id, name).aids, Modifier(plan.AIDS[procedure], bonus))
        poisons.note(table, id, name, aids=aids)
    return ()


def request(table: Table, command: Treat) -> Message:
    return msg(f"medicine.offer.{command.procedure}")
