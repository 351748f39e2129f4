"""Getting a weapon into the hand."""

from combat.engine.core.steps import OnCharacter
from combat.engine.values.rolls import Score


class TakeUp(OnCharacter, frozen=True, tag="take_up"):
    attack_id: str


class PullFree(OnCharacter, frozen=True, tag="pull_free"):
    attack_id: str


class RollFastDraw(OnCharacter, frozen=True, tag="roll_fast_draw"):
    attack_id: str
    reload: bool
    score: Score
    quick_shot: bool = False
