"""Running an exchange's steps, and waiting for whoever must answer."""

from combat.engine.core.prompts import Answer, PromptClosed, PromptOpened
from combat.engine.core.steps import Steps
from combat.engine.feature import Feature, handles, logs, performs
from combat.engine.features.defenses import questions as defense_questions
from combat.engine.features.prompts import evolve, exchange, narrate
from combat.engine.features.prompts.commands import Cancel
from combat.engine.features.prompts.events import LeftOut
from combat.engine.features.prompts.steps import InTurn, Together
from combat.engine.table import Table


def _in_order(table: Table, step: InTurn | Together) -> Steps:
    return step.steps


FEATURE = Feature(
    commands=[
        handles(Answer, exchange.answer, replayable=True, request=defense_questions.request),
        handles(Cancel, exchange.cancel, replayable=True),
    ],
    steps=[
        performs(Together, _in_order),
        performs(InTurn, _in_order),
    ],
    events=[
        logs(PromptOpened, evolve.prompt_opened, line=narrate.opened_line),
        logs(PromptClosed, evolve.prompt_closed, narrate.prompt_closed, line=narrate.closed_line),
        logs(LeftOut, narrate=narrate.left_out),
    ],
)
