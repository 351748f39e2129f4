from msgspec import Struct

from combat.engine.core.events import GameEvent, Numbers, Outline


class Pools(Struct, frozen=True):
    hp: int
    fp: int | None


class SheetChanged(GameEvent, frozen=True, tag="sheet_changed"):
    character: Outline[int]
    sheet: Numbers[int]
    changes: Numbers[str]
    toughness: Numbers[int]
    name: Outline[str | None] = None  # if he is renamed
    pools: Numbers[Pools | None] = (
        None  # they move with their maximums, so that wounds stay as deep
    )
    arrived: Numbers[int | None] = None  # the sheet as a new file had it
