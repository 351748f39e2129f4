"""What the GM is asked about a blow."""

from combat.engine.core.prompts import PromptOpened
from combat.engine.core.scene import Scene
from combat.engine.features.attacks import grazing
from combat.engine.features.attacks.steps import ChooseBystander
from combat.engine.features.injury.steps import RuleOnDamage
from combat.engine.features.prompts.questions import Choice, Question
from rules.core.message import msg


def ruling(scene: Scene, step: RuleOnDamage, prompt: PromptOpened) -> Question:
    blow, name = step.blow, scene[prompt.character].name
    text = msg("question.ruling", cause=blow.cause, name=name, damage=blow.damage)
    return Question(text, [Choice("none", msg("choice.no_damage"))], prompt.purpose, prompt.dice)


def bystander(scene: Scene, step: ChooseBystander, prompt: PromptOpened) -> Question:
    blow, name = step.blow, scene[prompt.character].name
    text = msg(f"question.bystander.{step.veer}", cause=blow.cause, name=name)
    others = [Choice(str(id), scene[id].name) for id in grazing.bystanders(scene, blow)]
    choices = [Choice("none", msg("choice.nobody")), *others]
    return Question(text, choices, prompt.purpose, prompt.dice)
