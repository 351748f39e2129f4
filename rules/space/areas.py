"""Attacks that fill a circle or a cone (B413). The log stores these."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.core.message import msg
from rules.damage import effects
from rules.damage.effects import Effect, EffectError
from rules.damage.notation import read_roll
from rules.space import hexes
from rules.space.hexes import Hex

Span = Annotated[int, Meta(ge=0, le=1000)]


class Area(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A circle reaches `yards` from its center hex, so its radius is a yard more than that.

    A cone is `yards` long, and ends `width` wide.
    What `lingers` there does so for its own seconds, or for as many as the dice in `lasts` show.
    """

    shape: Literal["circle", "cone"] = "circle"
    yards: Span = 1
    width: Span = 1
    lingers: Effect | None = None
    lasts: Annotated[str, Meta(max_length=20)] | None = None

    @property
    def size(self) -> int:
        """A circle's radius, or a cone's length."""
        return self.yards + (self.shape == "circle")


def circle(radius: int, lingers: Effect | None = None, lasts: str | None = None) -> Area:
    """The center hex is the first yard of a radius (B239, B413)."""
    return Area(yards=radius - 1, lingers=lingers, lasts=lasts)


class Zone(Struct, frozen=True, omit_defaults=True):
    """An area on a map. With `toward`, it is a cone whose tip is the `center`.

    With a `height` it has upright sides, and with `hexes` it fills only those.
    """

    center: Hex
    yards: int
    toward: Hex | None = None
    width: int = 0
    elevation: int = 0
    height: int = 0
    hexes: tuple[Hex, ...] = ()

    def yards_to(self, hex: Hex, elevation: int) -> int:
        return hexes.distance(self.center, hex, elevation - self.elevation)

    def holds(self, hex: Hex, elevation: int) -> bool:
        if self.height and 0 <= elevation - self.elevation < self.height:
            return (
                hex in self.hexes
                if self.hexes
                else self.yards_to(hex, self.elevation) <= self.yards
            )
        if self.height or self.yards_to(hex, elevation) > self.yards:
            return False
        return not self.toward or hexes.in_cone(
            self.center, self.toward, self.yards, self.width, hex
        )


def line_through(center: Hex, slant: int, yards: int) -> list[Hex]:
    """So many hexes, end to end. Each step of `slant` turns it 30° clockwise from north."""
    ways = (slant // 2, (slant + 1) // 2)

    def at(yard: int) -> Hex:
        return hexes.step(hexes.step(center, ways[0], yard // 2), ways[1], yard - yard // 2)

    return [at(yard) for yard in range(-((yards - 1) // 2), yards // 2 + 1)]


def vet(area: Area) -> None:
    """For what people type. Raises EffectError, or NotationError for unreadable dice."""
    if area.shape == "cone" and not area.yards:
        raise EffectError(msg("area.cone_too_short"))
    if area.lingers:
        effects.vet(area.lingers)
    if area.lasts and not (area.lingers and read_roll(area.lasts).dice.number):
        raise EffectError(msg("area.bad_lasts"))
