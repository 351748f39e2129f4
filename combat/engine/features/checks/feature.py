"""Success rolls other than attacks and defenses."""

from combat.engine.core.steps import Steps
from combat.engine.feature import Feature, handles, logs, performs
from combat.engine.features.checks import decide, evolve, narrate, questions, rolls, workings
from combat.engine.features.checks.commands import CallChecks, MakeCheck
from combat.engine.features.checks.events import (
    ChanceRolled,
    CheckMade,
    CheckRolled,
    ChecksCalled,
    CheckSkipped,
    FrightRolled,
)
from combat.engine.features.checks.steps import RollCheck, RollSheetCheck
from combat.engine.features.healing import recovery
from combat.engine.table import Table


def _roll_check(table: Table, step: RollCheck) -> Steps:
    roll = recovery.roll_check if step.check in recovery.CHECKS else rolls.roll_check
    return roll(table, step)


FEATURE = Feature(
    commands=[
        handles(MakeCheck, decide.make, replayable=True),
        handles(CallChecks, decide.call, gm_only=True, replayable=True),
    ],
    steps=[
        performs(RollCheck, _roll_check, asks=questions.check, answers=questions.take_answer),
        performs(RollSheetCheck, decide.roll, asks=questions.sheet_check),
    ],
    events=[
        logs(ChanceRolled, narrate=narrate.chance_rolled, workings=workings.chance_rolled),
        logs(
            CheckRolled, evolve.check_rolled, narrate.check_rolled, workings=workings.check_rolled
        ),
        logs(ChecksCalled, narrate=narrate.checks_called),
        logs(CheckMade, narrate=narrate.check_made, workings=workings.check_made),
        logs(CheckSkipped, narrate=narrate.check_skipped),
        logs(FrightRolled, narrate=narrate.fright_rolled, workings=workings.fright_rolled),
    ],
)
