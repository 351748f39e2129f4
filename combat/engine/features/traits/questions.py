"""How the roll against a trait or a condition is asked for."""

from combat.engine.core.prompts import PromptOpened
from combat.engine.core.scene import Scene
from combat.engine.features.prompts.questions import Question, ask_to_roll, to_resist
from combat.engine.features.traits.steps import Befall
from rules.core.message import msg


def happening(scene: Scene, step: Befall, prompt: PromptOpened) -> Question:
    is_a_cure = step.happening.cures and not step.happening.gives
    aim = msg("aim.snap_out", what=step.cause) if is_a_cure else to_resist(step.cause)
    return ask_to_roll(scene, prompt, aim)
