"""What commands share, and the limits on their fields."""

from typing import Annotated, Any

from msgspec import UNSET, Meta, json

from combat.engine.core.tagged import Tagged
from combat.engine.values.maps import Ruling
from combat.engine.values.rolls import Cost, Entered

MAX_CHAT = 4000
MAX_COMBATANTS = 200
MAX_CHANGE = 10**6

Text = Annotated[str, Meta(max_length=200)]
ChatLine = Annotated[str, Meta(min_length=1, max_length=MAX_CHAT, pattern=r"\S")]
Bonus = Annotated[int, Meta(ge=-100, le=100)]
Change = Annotated[int, Meta(ge=-MAX_CHANGE, le=MAX_CHANGE)]
RealDice = Annotated[tuple[Entered, ...], Meta(max_length=1000)]
Costs = Annotated[tuple[Cost, ...], Meta(max_length=5)]
Unspent = Annotated[int | None, Meta(description="Only if this turn is still to be taken.")]
Alone = Annotated[bool, Meta(description="For this mook only, and not all who share his sheet.")]
Copies = Annotated[int, Meta(ge=1, le=50)]
Characters = Annotated[tuple[int, ...], Meta(max_length=MAX_COMBATANTS)]
Grazes = Annotated[int, Meta(ge=0, le=3)]
Shots = Annotated[int, Meta(ge=1, le=1000)]
Speed = Annotated[int, Meta(ge=0, le=10_000, description="In yards a second.")]


Coordinate = Annotated[int, Meta(ge=-(10**6), le=10**6)]
Spot = Annotated[tuple[Coordinate, Coordinate], Meta(description="A hex's column and row.")]
Direction = Annotated[int, Meta(ge=0, le=5, description="Clockwise, from 0 for north.")]
Elevation = Annotated[int, Meta(ge=-1000, le=1000, description="In yards.")]
Rulings = Annotated[tuple[Ruling, ...], Meta(max_length=MAX_COMBATANTS)]


class BaseCommand(Tagged, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    def as_json(self) -> dict[str, Any]:
        """As it would be read back from the log."""
        return json.decode(json.encode(self), type=dict[str, Any])


class Edit(BaseCommand, frozen=True, kw_only=True):
    alone: Alone = False


def given(command: BaseCommand, *skipped: str) -> dict[str, Any]:
    """The fields that were sent, apart from whom it is about."""
    fields = (
        name for name in command.__struct_fields__ if name not in ("character", "alone", *skipped)
    )
    values = {name: getattr(command, name) for name in fields}
    return {
        name: value for name, value in values.items() if value is not None and value is not UNSET
    }


Party = Annotated[tuple[int, ...], Meta(min_length=1, max_length=MAX_COMBATANTS)]

Listed = Annotated[str, Meta(min_length=1, max_length=500, description="Its name on the sheet.")]
