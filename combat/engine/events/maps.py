"""The map, and the tokens on it."""

from typing import Literal

from combat.engine.events.base import GameEvent
from combat.engine.map_values import Backdrop, Brush, Fallen, Side, Token
from combat.engine.values import Veil
from rules.space.hexes import Hex

MoveCause = Literal["move", "attack", "retreat", "knockback", "dive"]


class MapLaid(GameEvent, frozen=True, tag="map_laid"):
    """A new map, or a new size for the old one. `fog` covers the hexes that are new."""

    version = 2

    columns: Side
    rows: Side
    fog: bool
    by_hex: bool = False  # see `Map`


class MapRemoved(GameEvent, frozen=True, tag="map_removed"):
    pass


class MapPainted(GameEvent, frozen=True, tag="map_painted"):
    version = 2

    brush: Brush
    hexes: tuple[Hex, ...] | None  # None for all of them
    by_hex: bool = False  # see `Map`


class PictureChanged(GameEvent, frozen=True, tag="picture_changed"):
    picture: Backdrop | None


class TokenPlaced(GameEvent, frozen=True, tag="token_placed"):
    version = 2

    character: int
    token: Token | None
    veil: Veil | None = None  # what keeps him secret, if he has no token


class Moved(GameEvent, frozen=True, tag="moved"):
    """`path` begins where he stood. `heading` is how he faced before a last, free turn."""

    character: int
    cause: MoveCause
    to: Hex
    facing: int
    elevation: int
    path: tuple[Hex, ...]
    yards: int
    cost: int
    heading: int


class ItemLaid(GameEvent, frozen=True, tag="item_laid"):
    """Where one of his items lies from now on, if it is on the map at all."""

    character: int
    item: str
    fallen: Fallen | None


MapEvent = MapLaid | MapRemoved | MapPainted | PictureChanged | TokenPlaced | Moved | ItemLaid
