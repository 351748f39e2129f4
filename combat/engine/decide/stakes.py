"""What comes of winning a contest."""

from combat.engine.decide import beams, contests, holds
from combat.engine.events.contests import ContestLapsed
from combat.engine.events.turns import EdgeChanged
from combat.engine.steps import RollContest, Steps
from combat.engine.table import Table
from combat.engine.values import Edge


def fight_on(table: Table, step: RollContest) -> Steps:
    if fallen := contests.fallen_in(table, step):
        table.emit(ContestLapsed(fallen), fallen, *step.cast)
        return ()
    following, margin = contests.roll(table, step)
    id, foe = step.first.character, step.second.character
    if following:
        return (following,)
    if step.stake == "called":
        return ()
    if step.stake == "spell":
        return step.won if margin > 0 else ()
    assert id
    assert foe
    if step.stake == "beams":
        return beams.break_through(table, step, margin)
    if step.stake != "feint":
        return holds.settle(table, step.stake, id, foe, margin)
    if margin:
        table.emit(EdgeChanged(id, Edge("feint", margin, foe)), id, foe)
    return ()
