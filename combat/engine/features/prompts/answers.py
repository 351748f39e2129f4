"""How a prompt takes its answer, unless its step has a way of its own: see `feature.performs`."""

from combat.engine.core.prompts import Answer
from combat.engine.core.refusal import Refusal
from combat.engine.core.steps import Step, Steps
from combat.engine.table import Table
from rules.core.message import msg


def take_roll(table: Table, step: Step, answer: Answer) -> Steps:
    """The step starts again, and this time its roll does not wait."""
    require_choice(answer, "roll")
    table.dice.answered = True
    return (step,)


def require_choice(answer: Answer, *offered: str) -> None:
    """One of these, or none at all."""
    if answer.choice is not None and answer.choice not in offered:
        raise Refusal("bad_answer", msg("prompts.not_a_choice", choice=answer.choice), "choice")
