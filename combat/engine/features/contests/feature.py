"""Quick and Regular Contests."""

from combat.engine.feature import Feature, handles, logs, performs
from combat.engine.features.contests import decide, evolve, narrate, outcomes, questions, workings
from combat.engine.features.contests.commands import CallContest
from combat.engine.features.contests.events import (
    ContestBegan,
    ContestDecided,
    ContestEntered,
    ContestLapsed,
    ContestRolled,
    RoundFought,
)
from combat.engine.features.contests.steps import RollContest

FEATURE = Feature(
    commands=[handles(CallContest, decide.call, replayable=True)],
    steps=[
        performs(
            RollContest, outcomes.fight_on, asks=questions.contest, answers=questions.take_answer
        )
    ],
    events=[
        logs(ContestEntered),
        logs(ContestBegan, evolve.contest_began, narrate.contest_began),
        logs(ContestRolled, workings=workings.contest_rolled),
        logs(RoundFought, workings=workings.round_fought),
        logs(ContestDecided),
        logs(ContestLapsed, narrate=narrate.contest_lapsed),
    ],
)
