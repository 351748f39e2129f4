"""How one fight ended. Both engines give these numbers, in this order."""

from typing import NamedTuple


class Ending(NamedTuple):
    winner: int
    turns: int
    attacks: int  # rolls
    counter: int  # of its stream, which shows that both engines drew as many dice


class Lot(NamedTuple):
    """What became of one fighter. The mortally wounded count as killed."""

    injury: int
    hits: int  # that he took
    grazes: int  # among them
    crippled: int
    knocked_out: int
    killed: int
    gave_up: int
