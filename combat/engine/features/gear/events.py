"""What becomes of a character's gear."""

from typing import Literal

from combat.engine.core.events import FightEvent, GameEvent, Numbers, Outline
from combat.engine.values.fighting import Magazine
from combat.engine.values.maps import Fallen
from rules.core.message import Words

GearChange = Literal[
    "equipped", "unequipped", "dropped", "picked_up", "handed", "received", "used", "added",
    "edited", "removed",
]  # fmt: skip


class GearChanged(GameEvent, frozen=True, tag="gear_changed"):
    """What was done. `to` is whom it is handed to, unless either is kept from the players."""

    character: Outline[int]
    change: Outline[GearChange]
    item: Outline[str]
    count: Outline[int]
    to: Outline[int | None] = None


class Outfitted(GameEvent, frozen=True, tag="outfitted"):
    """What came of it: his new sheet, and the loads and counters that changed with it."""

    version = 3

    character: Outline[int]
    sheet: Numbers[int]
    changes: Numbers[Words]
    magazines: Numbers[dict[str, Magazine]] = {}
    resources: Numbers[dict[str, int]] = {}
    hp_gained: Numbers[int] = 0  # with his full HP, so that his wounds stay as deep
    fp_gained: Numbers[int] = 0


class ItemLaid(FightEvent, frozen=True, tag="item_laid"):
    """Where one of his items lies from now on, if it is on the map at all."""

    character: int
    item: str
    fallen: Fallen | None
