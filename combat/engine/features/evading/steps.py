"""What is left of a move, once a foe has been evaded."""

from combat.engine.core.steps import OnCharacter
from rules.space.hexes import Hex


class SlipPast(OnCharacter, frozen=True, tag="slip_past"):
    foe: int
    to: Hex | None = None  # None without a map
    facing: int | None = None
    elevation: int | None = None

    @property
    def cast(self) -> tuple[int, ...]:
        return self.character, self.foe
