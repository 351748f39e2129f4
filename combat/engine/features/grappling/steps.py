"""Being caught, and the roll to get out of a net."""

from combat.engine.core.steps import OnBlow, OnCharacter
from combat.engine.values.rolls import Score


class Entangle(OnBlow, frozen=True, tag="entangle"):
    pass


class RollEscape(OnCharacter, frozen=True, tag="roll_escape"):
    holder: int
    score: Score
