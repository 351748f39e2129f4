"""Which rule carries out each step."""

from typing import assert_never

from combat.engine import steps as s
from combat.engine.decide import (
    attacks,
    beams,
    blasts,
    care,
    checks,
    clock,
    defenses,
    dives,
    effects,
    fatigue,
    fumbles,
    fumes,
    hazards,
    holds,
    landing,
    picks,
    recovery,
    riders,
    sheet_checks,
    spells,
    stakes,
    status,
    strays,
    throws,
    turns,
    weapons,
    wounds,
)
from combat.engine.plans.acting import is_able
from combat.engine.table import Pause, Table


def perform(table: Table, step: s.Step) -> s.Steps:
    """Gives the steps that come next, or raises Pause."""
    match step:
        case s.RollAttack():
            return attacks.roll_attack(table, step)
        case s.ChooseDefense(blow):
            return defenses.choose(table, blow)
        case s.RollDefense():
            return defenses.roll_defense(table, step)
        case s.Listen(blow):
            return defenses.listen(table, blow)
        case s.Forgo(blow):
            return defenses.undefended(table, blow)
        case s.ResistClash():
            return beams.resist_clash(table, step)
        case s.FireBack():
            return beams.fire_back(table, step.meeting)
        case s.Meet():
            return beams.meet(table, step)
        case s.Weaken():
            return beams.weaken(table, step)
        case s.Tick(id):
            return holds.tighten(table, id) + effects.tick(table, id)
        case s.BeginTurn(id):
            return turns.begin_turn(table, id)
        case s.RollLocation(blow):
            return landing.roll_location(table, blow)
        case s.Land(blow):
            return landing.arrive(table, blow)
        case s.RollCritical(blow):
            return landing.roll_critical(table, blow)
        case s.RollWithBlow(blow):
            return landing.roll_with_blow(table, blow)
        case s.RuleOnDamage(blow):
            raise Pause(blow.target, "damage")
        case s.RollDamage(blow):
            return wounds.roll_damage(table, blow)
        case s.RollFragments():
            return blasts.roll_fragments(table, step)
        case s.RollArea():
            return throws.roll_area(table, step)
        case s.Scatter():
            return throws.scatter(table, step)
        case s.Arrive():
            return throws.arrive(table, step)
        case s.Threaten():
            return blasts.threaten(table, step)
        case s.ChooseDive():
            return dives.choose(table, step)
        case s.RollDive():
            return dives.roll_dive(table, step)
        case s.Detonate():
            return blasts.detonate(table, step)
        case s.Linger():
            return blasts.linger(table, step)
        case s.InTurn() | s.Together():
            return step.steps
        case s.RollRebound():
            return hazards.roll_rebound(table, step)
        case s.Afflict():
            return riders.afflict(table, step)
        case s.ResistSymptom():
            return fumes.resist(table, step)
        case s.RollSpell():
            return spells.roll(table, step)
        case s.TouchWithSpell():
            return spells.touch(table, step)
        case s.TakeEffect(blow):
            return spells.take_effect(table, blow)
        case s.DropSpell(id):
            return spells.drop(table, id)
        case s.RollSheetCheck():
            return sheet_checks.roll(table, step)
        case s.Entangle(blow):
            return holds.entangle(table, blow)
        case s.KeepGoing(blow):
            return strays.keep_going(table, blow)
        case s.ChooseBystander(blow):
            raise Pause(blow.target, "bystander")
        case s.RollStray(blow):
            return strays.roll_stray(table, blow)
        case s.RollFumble():
            return fumbles.roll_fumble(table, step)
        case s.RollCheck():
            roll = recovery.roll_check if step.check in recovery.CHECKS else checks.roll_check
            return roll(table, step)
        case s.RollContest():
            return stakes.fight_on(table, step)
        case s.RollEscape():
            return holds.roll_escape(table, step)
        case s.PullFree():
            return picks.pull_free(table, step)
        case s.RollFastDraw():
            return weapons.roll_fast_draw(table, step)
        case s.RollFirstAid():
            return care.roll_first_aid(table, step)
        case s.PassTime():
            return clock.pass_time(table, step)
        case s.Interrupt(id):
            if table[id].turn.maneuver == "wait" and is_able(table, id):
                raise Pause(id, "interrupt")
        case s.Tire(id, cause, fp):
            return fatigue.exert(table, id, cause, fp)
        case s.Fall(id):
            status.set_status(table, id, "lying")
        case s.LoseEdge(id):
            status.lose_edge(table, id)
        case s.ShakeOff():
            status.end_effect(table, step.effect)
        case s.TakeUp(id):
            weapons.take_up(table, id, table.require_attack(id, step.attack_id))
        case _:
            assert_never(step)
    return ()
