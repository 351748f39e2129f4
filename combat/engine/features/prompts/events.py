"""What a full campaign had no room for."""

from typing import Literal

from combat.engine.core.events import FightEvent, Outline
from rules.core.message import Words

Held = Literal["effects", "holds", "dropped items"]


class LeftOut(FightEvent, frozen=True, tag="left_out"):
    """`name` would have been one more than the `most` that a campaign holds of `what`."""

    version = 2

    character: Outline[int | None]
    name: Words
    what: Held
    most: int
