"""How a casting roll is asked for."""

from combat.engine.core.prompts import PromptOpened
from combat.engine.core.scene import Scene
from combat.engine.features.prompts.questions import Question, ask_to_roll
from combat.engine.features.spells.steps import RollSpell
from rules.core.message import msg


def cast(scene: Scene, step: RollSpell, prompt: PromptOpened) -> Question:
    return ask_to_roll(scene, prompt, msg("aim.cast_spell", spell=step.casting.spell))
