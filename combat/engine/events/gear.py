"""What becomes of a character's gear."""

from typing import Literal

from combat.engine.events.base import GameEvent
from combat.engine.values import Magazine

GearChange = Literal[
    "equipped", "unequipped", "dropped", "picked_up", "handed", "received", "used", "added",
    "edited", "removed",
]  # fmt: skip


class GearChanged(GameEvent, frozen=True, tag="gear_changed"):
    """What was done. `to` is whom it is handed to, unless either is kept from the players."""

    character: int
    change: GearChange
    item: str
    count: int
    to: int | None = None


class Outfitted(GameEvent, frozen=True, tag="outfitted"):
    """What came of it: his new sheet, and the loads and counters that changed with it."""

    version = 2

    character: int
    sheet: int
    changes: str
    magazines: dict[str, Magazine] = {}
    resources: dict[str, int] = {}
    hp_gained: int = 0  # with his full HP, so that his wounds stay as deep
    fp_gained: int = 0
