"""What either side of a hold can do."""

from combat.engine.core.commands import BaseCommand, RealDice, Unspent
from combat.engine.values.fighting import WrestlingMove


class Wrestle(BaseCommand, frozen=True, tag="wrestle"):
    """Follow up a hold on `target`, or fight his. `release` is free, and the rest take the turn."""

    character: int
    move: WrestlingMove
    target: int
    dice: RealDice = ()
    turn: Unspent = None
