"""How a damage roll is asked for."""

from combat.engine.core.prompts import PromptOpened
from combat.engine.core.scene import Scene
from combat.engine.features.injury.steps import RollDamage
from combat.engine.features.prompts.questions import Question, ask_to_roll
from combat.engine.secrecy.knowledge import name_of
from rules.core.message import msg


def damage(scene: Scene, step: RollDamage, prompt: PromptOpened) -> Question:
    blow = step.blow
    if not blow.fragment:
        return ask_to_roll(scene, prompt, blow.damage)
    aim = msg("aim.damage_at", damage=blow.damage, target=name_of(scene, blow.target))
    return ask_to_roll(scene, prompt, aim)
