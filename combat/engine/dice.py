"""The dice of one command: the server's, those that were typed, and one that the GM has held."""

from collections.abc import Callable

from combat.engine.core.refusal import Refusal
from combat.engine.values.rolls import Entered, Purpose, Roll
from rules.core.dice import is_possible
from rules.core.message import msg

Die = Callable[[], int]


class DiceCup:
    def __init__(self, die: Die) -> None:
        self.die = die
        self.entered: list[Entered] = []
        self.answered = False  # whether the step under way has just had its prompt answered
        self.holding = False  # whether the GM looks at the step's roll first, if it is an NPC's
        self.let_through: int | None = None  # an exchange in which he has stopped looking
        self.released: Roll | None = None  # a held roll that the GM has just let stand

    def vet(self, purpose: Purpose, dice: int, roller: int | None = None) -> None:
        """Call this before any roll: once a die is drawn, a refusal would be a free reroll."""
        for each in self.entered:
            if each.purpose == purpose and (roller is None or each.roller in (None, roller)):
                require_possible(dice, each.total, "dice")

    def draw(
        self, roller: int | None, purpose: Purpose, dice: int, against: int | None = None
    ) -> Roll:
        faces = tuple(self.die() for _ in range(dice))
        return Roll(roller, purpose, sum(faces), faces, False, dice, against)

    def take_typed(self, roller: int | None, purpose: Purpose, dice: int) -> int | None:
        for each in self.entered:
            if each.purpose == purpose and each.roller in (None, roller):
                self.entered.remove(each)
                return each.total if is_possible(dice, each.total) else None
        return None

    def take_released(self, roller: int | None, purpose: Purpose, dice: int) -> Roll | None:
        roll = self.released
        if roll is None or (roll.roller, roll.purpose, roll.dice) != (roller, purpose, dice):
            return None
        self.released = None
        return roll


def require_possible(dice: int, total: int, field: str) -> None:
    if not is_possible(dice, total):
        message = msg("dice.impossible", dice=dice, total=total, least=dice, most=6 * dice)
        raise Refusal("impossible_roll", message, field)
