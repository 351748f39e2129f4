"""How a side's roll in a contest is asked for."""

from msgspec.structs import replace

from combat.engine.core.prompts import Answer, PromptOpened
from combat.engine.core.scene import Scene
from combat.engine.core.steps import Steps
from combat.engine.features.attacks.odds import knows_numbers
from combat.engine.features.contests.decide import ALL_AT_ONCE, leave_to_the_server
from combat.engine.features.contests.steps import RollContest
from combat.engine.features.prompts.answers import take_roll
from combat.engine.features.prompts.questions import Choice, Question, ask_to_roll, to_resist
from combat.engine.table import Table
from combat.engine.values.rolls import Score
from rules.core.message import msg


def contest(scene: Scene, step: RollContest, prompt: PromptOpened) -> Question:
    prompt = replace(prompt, score=_score(scene, step))
    if step.regular:
        aim = msg("aim.contest_round", round=step.round)
        return ask_to_roll(scene, prompt, aim, Choice(ALL_AT_ONCE, msg("choice.all_rounds")))
    if step.stake not in ("spell", "malediction"):
        return ask_to_roll(scene, prompt)
    spell = step.first.blow.cause if step.first.blow else step.first.score.label
    aim = msg("aim.contest_spell", spell=spell) if step.rolled is None else to_resist(spell)
    return ask_to_roll(scene, prompt, aim)


def take_answer(table: Table, step: RollContest, answer: Answer) -> Steps:
    if step.regular and answer.choice == ALL_AT_ONCE:
        return (leave_to_the_server(table, step),)
    return take_roll(table, step, answer)


def _score(scene: Scene, step: RollContest) -> Score | None:
    """In a Regular Contest each score may follow from the other, and so tells of it."""
    own, rolled = (
        (step.first, step.scores[0]) if step.rolled is None else (step.second, step.scores[1])
    )
    if (step.regular or rolled != own.score.total) and not knows_numbers(scene, *step.cast):
        return None
    if own.known_score and not knows_numbers(scene, *step.cast):
        return own.known_score
    why = msg("question.extreme_scores" if step.regular else "question.rule_of_16")
    return own.score.plus(why, rolled - own.score.total)
