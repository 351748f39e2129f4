"""An edit to a sheet."""

from msgspec import Struct

from combat.engine.core.events import GameEvent, Numbers, Outline
from rules.core.message import Words


class Pools(Struct, frozen=True):
    hp: int
    fp: int | None


class SheetChanged(GameEvent, frozen=True, tag="sheet_changed"):
    version = 2

    character: Outline[int]
    sheet: Numbers[int]
    changes: Numbers[Words]
    toughness: Numbers[int]
    name: Outline[str | None] = None  # if he is renamed
    # They move with their maximums, so that wounds stay as deep.
    pools: Numbers[Pools | None] = None
    arrived: Numbers[int | None] = None  # the sheet as a new file had it
