"""Bandages, First Aid, and whatever else mends the hurt (B423-424)."""

from combat.engine.core.steps import Steps
from combat.engine.features.checks import rolls
from combat.engine.features.checks.events import ChanceRolled
from combat.engine.features.clock import periodic_rolls
from combat.engine.features.healing.commands import FirstAid
from combat.engine.features.healing.events import BleedingChanged, Treated, WakingMissed
from combat.engine.features.healing.plan import plan_first_aid
from combat.engine.features.healing.steps import RollFirstAid
from combat.engine.features.injury import ablation, status
from combat.engine.features.injury.phrases import hp_of
from combat.engine.features.traits import asking
from combat.engine.rolling import accept_dice, roll_dice
from combat.engine.secrecy.audiences import discreetly
from combat.engine.table import Table
from rules.core.checks import Outcome, succeeded
from rules.core.dice import result
from rules.core.message import Words, msg
from rules.health import healing


def first_aid(table: Table, command: FirstAid) -> Steps:
    plan, healer, patient = plan_first_aid(table, command), command.character, command.target
    table.enforce(healer, plan.objections)
    accept_dice(table, command.dice, healer)
    table.dice.vet("chance", 1)
    if not command.bandage:
        return (RollFirstAid(healer, patient, plan.score, plan.tech_level),)
    table.emit(Treated(patient, healer, "bandage", 1), patient, healer)
    _tend(table, patient, msg("healing.cause_bandage"), 1)
    return ()


def roll_first_aid(table: Table, step: RollFirstAid) -> Steps:
    healer, patient = step.character, step.patient
    outcome = rolls.roll(table, healer, "first_aid", step.score, ask="for_real_dice").outcome
    dice, minutes = healing.first_aid(step.tech_level)
    was_comatose = periodic_rolls.is_comatose(table, patient)
    only_wakes = was_comatose and "first_aid" in table[patient].treatments
    table.emit(Treated(patient, healer, "first_aid", minutes), patient, healer)
    if succeeded(outcome):
        revive(table, patient)
    elif was_comatose:
        miss_waking(table, patient)
    if outcome == Outcome.CRITICAL_FAILURE:
        return rolls.hurt(table, patient, msg("healing.cause_botched"), healing.BOTCHED_FIRST_AID)
    if outcome == Outcome.FAILURE or only_wakes:
        return ()
    amount = result(dice, 6)
    if outcome == Outcome.SUCCESS:
        roll = roll_dice(table, healer, "chance", 1, ask="never")
        amount = max(result(dice, roll.total), 1)
        healed = ChanceRolled(msg("chance.first_aid"), roll, hp_of(amount), quiet=True)
        table.emit(healed, healer, patient)
    bandaged = "bandage" in table[patient].treatments
    if not bandaged:  # First Aid includes it
        table.emit(Treated(patient, healer, "bandage", 0), patient, healer)
    _tend(table, patient, msg("healing.first_aid"), amount - bandaged)
    return ()


def revive(table: Table, id: int) -> None:
    """Treatment wakes someone who would never wake without it (B423)."""
    if periodic_rolls.is_comatose(table, id):
        status.set_status(table, id, lose=("unconscious",))


def miss_waking(table: Table, id: int) -> None:
    """It tells of his HP, so it goes only to those who know them."""
    table.emit(WakingMissed(id), id, audience=discreetly(table, id))


def _tend(table: Table, id: int, cause: Words, amount: int) -> None:
    """It only stops the bleeding of the Unhealing (B160)."""
    mend(table, id, cause, 0 if asking.has(table, id, "unhealing") else amount)


def mend(table: Table, id: int, cause: Words, amount: int) -> None:
    staunch(table, id)
    heal(table, id, cause, amount)


def staunch(table: Table, id: int) -> None:
    if table[id].clotting is not None:
        table.emit(BleedingChanged(id, None), id)


def heal(table: Table, id: int, cause: Words, amount: int) -> None:
    status.change_vitals(
        table, id, cause, hp=healing.healed(amount, table[id].hp, table.sheet(id).hp)
    )
    ablation.mend(table, id, healing.in_proportion(amount, table.sheet(id).hp))
