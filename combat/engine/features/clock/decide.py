"""Time going by: in a fight a second each round, and between fights as the GM says."""

from itertools import filterfalse

from msgspec.structs import replace

from combat.engine.core.audience import GM_ONLY
from combat.engine.core.refusal import Stale
from combat.engine.core.steps import Steps
from combat.engine.features.beams.volleys import end_volleys
from combat.engine.features.blasts import patches
from combat.engine.features.clock import periodic_rolls
from combat.engine.features.clock.commands import AdvanceTime
from combat.engine.features.clock.events import TimePassed, TimeStopped
from combat.engine.features.clock.steps import PassTime
from combat.engine.features.effects import conditions
from combat.engine.features.effects import decide as effects
from combat.engine.features.grappling.events import HoldChanged
from combat.engine.features.hazards import fire, poisons
from combat.engine.features.healing import recovery
from combat.engine.features.injury import condition, fatigue, status
from combat.engine.features.medicine import care
from combat.engine.features.party import spending
from combat.engine.features.spells.caster import recovery_skill
from combat.engine.features.spells.release import let_fade, let_go
from combat.engine.features.traits import asking, moments, periodic
from combat.engine.features.turns.preparation import lose_preparation
from combat.engine.rolling import accept_dice
from combat.engine.secrecy.audiences import discreetly
from combat.engine.table import Table
from rules.core.message import msg

MOST_EVENTS = 5000  # time stops early, rather than hold the table for a fire that never goes out


def advance(table: Table, command: AdvanceTime) -> Steps:
    if table.game.encounter:
        raise Stale("encounter_under_way", msg("clock.in_a_fight"))
    if any(isinstance(each.opened.steps[-1], PassTime) for each in table.game.prompts.values()):
        raise Stale("prompt_open", msg("clock.already_passing"))
    given = care.chosen(table, command.physician, command.tech_level) if command.care else None
    accept_dice(table, command.dice, None)
    for warning in list(periodic_rolls.dangers(table, command.bleeding)):
        table.emit(warning, warning.character, audience=GM_ONLY)
    living = periodic_rolls.living(table)
    for id in living if command.resting else ():
        if table[id].wounds:
            moments.occur(table, id, "resting")
    cripplings = (step for id in living for step in recovery.crippling_checks(table, id))
    calmed = (step for id in living for step in conditions.calm_down(table, id))
    step = PassTime(command.seconds, command.resting, command.bleeding, command.stop_at_a_fall)
    visits = (each for id in living for each in care.first_visit(table, given, id))
    return (*cripplings, *calmed, *visits, _watching(table, replace(step, care=given)))


def pass_time(table: Table, step: PassTime) -> Steps:
    """Go on to the next moment at which anything happens."""
    if table.game.encounter or len(table.entries) > MOST_EVENTS or _stops_for_a_fall(table, step):
        return ()
    if not table.context.time_may_pass(step.seconds):
        return ()
    patches.walk_out(table, periodic_rolls.living(table))
    effects.let_lapse(table, step.seconds)
    living, lastings = periodic_rolls.living(table), list(table.game.effects.values())
    cares = {id: care.for_patient(table, step.care, id) for id in living}
    periods = (periodic_rolls.periods(table, id, step.resting, cares[id]) for id in living)
    waits = [each.wait for own in periods for each in own]
    waits += [wait for each in lastings for wait in effects.seconds_to_wait(table, each)]
    for id in living:
        waits += periodic.waits(table, id, *periodic.of_his_traits(table, id))
    seconds = min([step.seconds, *waits])
    table.emit(TimePassed(seconds, step.resting))
    following = _watching(table, replace(step, seconds=step.seconds - seconds))
    for id in living:
        skill = recovery_skill(table, id) if step.resting else 0
        if step.resting:
            _unwind(table, id)
            fatigue.rest(table, id, seconds, skill)
        let_fade(table, id)
        _come_round(table, id, step.resting)
        poisons.show_symptoms(table, id)
        spending.recover(table, id, seconds, skill)
    steps = effects.age(table, lastings, seconds)
    for id in living:
        steps += periodic.come_round(table, id, *periodic.of_his_traits(table, id), seconds)
        steps += recovery.checks_due(table, id, step.resting, step.bleeding, cares[id])
        steps += fire.beat_out(table, id)
    return (*steps, following) if following.seconds else steps


def pass_round(table: Table) -> Steps:
    """The second that has just gone by is everyone's, in the fight or not."""
    patches.walk_out(table, filterfalse(table.is_fighting, periodic_rolls.living(table)))
    steps = effects.tick_bystanders(table)
    for id in periodic_rolls.living(table):
        if table[id].resources:
            spending.recover(table, id, 1)
        steps += periodic.come_round(table, id, *periodic.of_his_traits(table, id), 1)
        steps += recovery.checks_due(table, id, resting=False, bleeding=True)
    return steps


def _watching(table: Table, step: PassTime) -> PassTime:
    found = ((id, periodic_rolls.gravity(table, id)) for id in periodic_rolls.living(table))
    return replace(step, watched=tuple(found)) if step.stops else step


def _stops_for_a_fall(table: Table, step: PassTime) -> bool:
    present = (each for each in step.watched if each[0] in table.game.characters)
    fallen = [id for id, gravity in present if periodic_rolls.gravity(table, id) > gravity]
    for id in fallen:  # it tells of his HP
        table.emit(TimeStopped(id, step.seconds), id, audience=discreetly(table, id))
    return bool(fallen)


def _come_round(table: Table, id: int, resting: bool) -> None:
    """Stun passes in moments. An NPC who is not stunned stays as the GM has posed him."""
    character = table[id]
    rises = character.is_stunned or (resting and table.is_players(id))
    rises = rises and character.posture != "standing" and _can_stand(table, id)
    status.set_status(table, id, "standing" if rises else None, lose=status.DAZES)


def _can_stand(table: Table, id: int) -> bool:
    is_helpless = asking.has(table, id, "no_action")
    return not (table[id].is_down or is_helpless or condition.is_lame(table, id))


def _unwind(table: Table, id: int) -> None:
    """Nobody rests with a foe in his grip, a weapon aimed, or a spell in his hand."""
    for hold in table.game.holds:
        if hold.holder == id and hold.kind == "grapple":
            table.emit(HoldChanged("ended", hold), hold.holder, hold.victim)
    end_volleys(table, id)
    let_go(table, id, "dismissed")
    lose_preparation(table, id)
