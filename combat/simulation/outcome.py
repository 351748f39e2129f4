"""How one fight ended. Both engines give these numbers, in this order."""

from typing import NamedTuple


class Ending(NamedTuple):
    winner: int
    turns: int
    attacks: int  # rolls
    draws: int  # from the stream of dice


class Lot(NamedTuple):
    """What became of one fighter. The mortally wounded count as killed."""

    injury: int
    hits: int  # that he took
    grazes: int  # among them
    crippled: int
    knocked_out: int
    killed: int
    gave_up: int
