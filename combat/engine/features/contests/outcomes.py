"""What comes of winning a contest."""

from msgspec.structs import replace

from combat.engine.core.steps import Steps
from combat.engine.features.arms import disarming
from combat.engine.features.attacks import landing
from combat.engine.features.beams import decide as beams
from combat.engine.features.contests import decide
from combat.engine.features.contests.events import ContestLapsed
from combat.engine.features.contests.steps import RollContest
from combat.engine.features.grappling import decide as grappling
from combat.engine.features.turns.events import PreparationChanged
from combat.engine.table import Table
from combat.engine.values.fighting import Preparation


def fight_on(table: Table, step: RollContest) -> Steps:
    if fallen := decide.fallen_in(table, step):
        table.emit(ContestLapsed(fallen), fallen, *step.cast)
        return ()
    following, margin = decide.roll(table, step)
    id, foe = step.first.character, step.second.character
    if following:
        return (following,)
    if step.stake == "called":
        return ()
    if step.stake == "spell" or step.won:
        return step.won if margin > 0 else ()
    if step.stake == "disarm":
        return disarming.settle(table, step, margin)
    if step.stake == "malediction":
        assert step.first.blow
        return landing.land(table, replace(step.first.blow, overcame=margin)) if margin > 0 else ()
    assert id
    assert foe
    if step.stake == "beams":
        return beams.break_through(table, step, margin)
    if step.stake != "feint":
        return grappling.settle(table, step.stake, id, foe, margin)
    if margin:
        table.emit(PreparationChanged(id, Preparation("feint", margin, foe)), id, foe)
    return ()
