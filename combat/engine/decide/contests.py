"""Quick and Regular Contests between two characters, and what is at stake in them."""

from msgspec.structs import replace

from combat.engine.decide import checks, holds
from combat.engine.events.condition import CheckRolled, ContestDecided
from combat.engine.events.turns import EdgeChanged
from combat.engine.steps import RollContest, Steps
from combat.engine.table import Table
from combat.engine.values import Edge, Score
from rules import contests
from rules.checks import judge


def roll_contest(table: Table, step: RollContest) -> Steps:
    id, foe, own, theirs = step.character, step.foe, step.score, step.foe_score
    if step.regular:
        tamed = contests.tamed_scores(own.total, theirs.total)
        own = own.plus("extreme scores", tamed[0] - own.total)
        theirs = theirs.plus("extreme scores", tamed[1] - theirs.total)
    if step.rolled is None:
        return (replace(step, rolled=_roll(table, id, foe, own, step.regular)),)
    rolls = (own.total, step.rolled, theirs.total, _roll(table, foe, id, theirs, step.regular))
    if step.stake == "feint":
        margin = contests.feint_penalty(*rolls)
    else:
        margin = contests.round_victory(*rolls) if step.regular else contests.victory(*rolls)
    if step.regular and margin == 0 and step.round < contests.MOST_ROUNDS:
        return (replace(step, rolled=None, round=step.round + 1),)
    decided = ContestDecided(step.stake, id, foe, margin > 0, margin)
    table.emit(decided, id, foe, audience=table.joint_audience(id, foe))
    if step.stake != "feint":
        return holds.settle(table, step, margin)
    if margin:
        table.emit(EdgeChanged(id, Edge("feint", margin, foe)), id, foe)
    return ()


def _roll(table: Table, id: int, foe: int, total: Score, regular: bool) -> int:
    """In a Regular Contest each score may be worked out from the other, and so tells of it."""
    roll = table.roll(id, "contest", score=None if regular else total)
    outcome = checks.outcome_name(judge(total.total, roll.total))
    audience = table.joint_audience(id, foe) if regular else None
    table.emit(CheckRolled(id, "contest", total, roll, outcome), id, foe, audience=audience)
    return roll.total
