"""An explosion or an area attack, from its scatter to those whom it catches."""

from typing import Literal

from combat.engine.events.base import GameEvent
from combat.engine.map_values import Marks, Shelter
from combat.engine.values import Roll, Score


class Scattered(GameEvent, frozen=True, tag="scattered"):
    """A `roll` of 1 is straight on, and each further pip is 60° clockwise."""

    attack: int | None
    yards: int
    roll: Roll


class Landed(GameEvent, frozen=True, tag="landed"):
    """It is `off` yards from its mark. With a `fuse`, it lies there for that many seconds."""

    attack: int | None
    attacker: int | None
    cause: str
    struck: int | None
    off: int
    fuse: int
    cone: bool
    marks: Marks | None


class LainOn(GameEvent, frozen=True, tag="lain_on"):
    character: int
    charge: int
    name: str


class Dived(GameEvent, frozen=True, tag="dived"):
    """With no `roll`, he did not try. `stepped` is false for one who only drops flat."""

    attack: int | None
    character: int
    result: Literal["made", "failed", "declined", "unable", "unaware"]
    stepped: bool = False
    score: Score | None = None
    roll: Roll | None = None


class Detonated(GameEvent, frozen=True, tag="detonated"):
    attack: int | None


class Caught(GameEvent, frozen=True, tag="caught"):
    """Where he is when it goes off. The `escaped` are out of its reach, or `sheltered` from it."""

    attack: int | None
    character: int
    yards: int
    cover: Shelter
    sheltered: bool
    escaped: bool


class PatchCrossed(GameEvent, frozen=True, tag="patch_crossed"):
    """He is now `depth` yards inside an area that has no map. It took `yards` of his turn."""

    effect: int
    character: int
    name: str
    depth: int
    entered: bool = False
    yards: int = 0


class Exposed(GameEvent, frozen=True, tag="exposed"):
    """He has had his rolls against this effect's symptoms."""

    effect: int
    character: int


BlastEvent = Scattered | Landed | LainOn | Dived | Detonated | Caught | PatchCrossed | Exposed
