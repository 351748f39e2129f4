"""Asking one who Waits whether he interrupts."""

from combat.engine.core.prompts import Answer, PromptOpened
from combat.engine.core.scene import Scene
from combat.engine.core.steps import Steps
from combat.engine.features.beams.plan import needs_a_wait
from combat.engine.features.prompts.answers import require_choice
from combat.engine.features.prompts.questions import Choice, Question
from combat.engine.features.turns.steps import Interrupt
from combat.engine.secrecy.knowledge import name_of
from combat.engine.table import Table
from rules.core.message import msg


def interrupt(scene: Scene, step: Interrupt, prompt: PromptOpened) -> Question:
    text = msg("question.interrupt", foe=name_of(scene, step.foe), name=scene[step.character].name)
    label = msg("choice.let_it_come_and_meet_it" if needs_a_wait(scene) else "choice.let_it_come")
    return Question(text, [Choice("none", label)], prompt.purpose, prompt.dice)


def let_it_come(table: Table, step: Interrupt, answer: Answer) -> Steps:
    """To interrupt, he acts instead of answering."""
    require_choice(answer, "none")
    return ()
