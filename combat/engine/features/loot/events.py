"""What becomes of the stash and the spoils."""

from typing import Literal

from combat.engine.core.events import GameEvent, Outline
from combat.engine.features.party.events import Prize
from combat.engine.values.loot import Lot

_ByOne = Literal["taken", "stashed"]
_ForAll = Literal["found", "unfound", "kept", "left", "added", "edited", "removed"]
LootChange = Literal[_ByOne, _ForAll, "shared"]


class LootMoved(GameEvent, frozen=True, tag="loot_moved"):
    """What was done, and by or to whom, if anyone."""

    change: Outline[LootChange]
    things: Outline[tuple[Prize, ...]]
    character: Outline[int | None] = None


class LotsChanged(GameEvent, frozen=True, tag="lots_changed"):
    """What came of it: each of these `lots` is new, or takes the place of the one with its id."""

    lots: tuple[Lot, ...]
    gone: tuple[int, ...] = ()
