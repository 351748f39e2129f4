"""How a roll to resist is asked for."""

from combat.engine.core.prompts import PromptOpened
from combat.engine.core.scene import Scene
from combat.engine.features.effects.steps import Afflict, ResistSymptom
from combat.engine.features.prompts.questions import Question, ask_to_roll, to_resist
from rules.core.message import msg


def rider(scene: Scene, step: Afflict, prompt: PromptOpened) -> Question:
    return ask_to_roll(scene, prompt, to_resist(step.rider.name))


def symptom(scene: Scene, step: ResistSymptom, prompt: PromptOpened) -> Question:
    return ask_to_roll(scene, prompt, msg(f"aim.resist_symptom.{step.symptom}"))
