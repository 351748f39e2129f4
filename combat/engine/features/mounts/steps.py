"""Riding rolls that are still to be made, and the fall that may follow."""

from combat.engine.core.steps import OnCharacter
from combat.engine.values.riding import Seat
from combat.engine.values.rolls import Score
from rules.core.message import Words
from rules.space.hexes import Hex


class KeepSeat(OnCharacter, frozen=True, tag="keep_seat"):
    """If he fails, he is thrown, and knocked back so many `yards` along the blow's `line`."""

    why: Words
    modifier: int
    yards: int = 0
    line: tuple[Hex, Hex] | None = None


class SteadyMount(OnCharacter, frozen=True, tag="steady_mount"):
    """It has been wounded, and is spooked if he fails."""

    shock: int


class RollCalming(OnCharacter, frozen=True, tag="roll_calming"):
    pass


class LeapAstride(OnCharacter, frozen=True, tag="leap_astride"):
    seat: Seat
    score: Score

    @property
    def cast(self) -> tuple[int, ...]:
        return self.character, self.seat.mount
