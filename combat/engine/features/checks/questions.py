"""How a check is asked for, and what may be done instead of it."""

from combat.engine.core.prompts import Answer, PromptOpened
from combat.engine.core.scene import Scene
from combat.engine.core.steps import Steps
from combat.engine.features.checks.steps import RollCheck, RollSheetCheck
from combat.engine.features.prompts.answers import take_roll
from combat.engine.features.prompts.questions import Choice, Question, ask_to_roll, to_resist
from combat.engine.features.turns import decide as turns
from combat.engine.table import Table
from rules.core.message import msg

_INSTEAD = {
    "consciousness": Choice("do_nothing", msg("choice.lie_still")),
    "exhaustion": Choice("do_nothing", msg("choice.do_nothing")),
}


def check(scene: Scene, step: RollCheck, prompt: PromptOpened) -> Question:
    if step.check in _INSTEAD:
        return ask_to_roll(scene, prompt, None, _INSTEAD[step.check])
    return ask_to_roll(scene, prompt, to_resist(step.about) if step.check == "resist" else None)


def take_answer(table: Table, step: RollCheck, answer: Answer) -> Steps:
    if step.check in _INSTEAD and answer.choice == "do_nothing":
        return turns.do_nothing(table, step.character, defenseless=step.check == "consciousness")
    return take_roll(table, step, answer)


def sheet_check(scene: Scene, step: RollSheetCheck, prompt: PromptOpened) -> Question:
    return ask_to_roll(scene, prompt, step.score.label)
