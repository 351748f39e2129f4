"""Getting past a foe where there is no map."""

from combat.engine.core.commands import BaseCommand, RealDice, Unspent
from rules.core.scores import Arc


class Evade(BaseCommand, frozen=True, tag="evade"):
    """A Quick Contest of DX, as part of his movement. On a map, send a `move` with `evade`.

    `arc` is the side of the foe that he comes from. If he does not win, he moves no more this turn.
    """

    character: int
    target: int
    arc: Arc = "front"
    dice: RealDice = ()
    turn: Unspent = None
