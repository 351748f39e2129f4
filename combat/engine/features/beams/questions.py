"""How the roll of a beam that has been met is asked for."""

from combat.engine.core.prompts import PromptOpened
from combat.engine.core.scene import Scene
from combat.engine.features.beams.steps import Weaken
from combat.engine.features.prompts.questions import Question, ask_to_roll


def weaken(scene: Scene, step: Weaken, prompt: PromptOpened) -> Question:
    return ask_to_roll(scene, prompt, step.blow.damage if prompt.purpose == "damage" else None)
