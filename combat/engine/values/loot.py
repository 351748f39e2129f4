"""What the party has found or put by. These are part of the log's format."""

from typing import Literal

from msgspec import Struct

from combat.engine.values.fighting import Jamming, Magazine

# Spoils lie there for the taking. What is `unfound` is the GM's secret.
Pile = Literal["stash", "spoils", "unfound"]


class Lot(Struct, frozen=True, omit_defaults=True, gc=False):
    """So many of an `item`, as the `sheet` of that seq has it, with its attacks and its counter."""

    id: int
    sheet: int
    item: str
    quantity: int
    pile: Pile = "stash"
    private: bool = False  # its notes are the GM's
    charges: int | None = None  # left in its counter
    load: Magazine | None = None
    jam: Jamming | None = None
