"""What is left to do in an exchange. A prompt stores these, so they are part of the log's format.

A step waits for one roll or one choice at most, before it logs anything, so it can start again.
"""

from combat.engine.core.tagged import Tagged
from combat.engine.values.blows import Blow


class Step(Tagged, frozen=True):
    @property
    def cast(self) -> tuple[int, ...]:
        """The characters whom it cannot do without."""
        return ()

    @property
    def is_secret(self) -> bool:
        """Whether only the GM and its roller know of a wait for it."""
        return False

    @property
    def is_voluntary(self) -> bool:
        """Whether its player began it, and so may think better of it."""
        return False


Steps = tuple[Step, ...]


class OnBlow(Step, frozen=True):
    blow: Blow

    @property
    def cast(self) -> tuple[int, ...]:
        blow = self.blow
        return (blow.target,) if blow.attacker is None else (blow.attacker, blow.target)


class OnCharacter(Step, frozen=True):
    character: int

    @property
    def cast(self) -> tuple[int, ...]:
        return (self.character,)
