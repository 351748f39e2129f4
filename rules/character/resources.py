"""Named counters: an Energy Reserve, a power item, a wand's charges. The log stores these."""

from msgspec import Struct


class Resource(Struct, frozen=True, omit_defaults=True):
    """It starts at `count`. Spells can be paid from one that is `energy`.

    With `every`, it regains a point each time that so many seconds pass between fights.
    """

    name: str
    count: int = 0
    most: int | None = None
    energy: bool = False
    every: int | None = None
