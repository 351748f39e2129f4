"""Bodies and their hit locations (B398-400, B552)."""

from enum import IntEnum
from typing import Literal

from msgspec import Struct

from rules.damage.types import DamageType, is_pointed


class Part(IntEnum):
    """How a location takes a wound. A wing is wounded as an arm is, a tail as a hand is."""

    TORSO = 0
    VITALS = 1
    SKULL = 2
    EYE = 3
    FACE = 4
    NECK = 5
    GROIN = 6
    ARM = 7
    LEG = 8
    HAND = 9
    FOOT = 10


PartName = Literal[
    "torso", "vitals", "skull", "eye", "face", "neck", "groin", "arm", "leg", "hand", "foot"
]

SKULL_DR = 2


def is_limb(part: Part) -> bool:
    return part in (Part.ARM, Part.LEG)


def is_leg_or_foot(part: Part) -> bool:
    return part in (Part.LEG, Part.FOOT)


def is_extremity(part: Part) -> bool:
    return part in (Part.HAND, Part.FOOT)


def near_miss_hits_torso(part: Part) -> bool:
    return Part.VITALS <= part <= Part.GROIN


def can_aim_at(part: Part, kind: DamageType) -> bool:
    narrow = is_pointed(kind) or kind == DamageType.TIGHT_BEAM
    return narrow or part not in (Part.EYE, Part.VITALS)


class Location(Struct, frozen=True, kw_only=True):
    id: str  # unique on its body: right_arm
    kind: str  # what armor and character files call it: arm
    name: str
    wounded_as: PartName
    penalty: int = 0
    rolls: tuple[int, ...] = ()  # the totals that hit it at random
    dr: int = 0
    dr_against: dict[str, int] = {}  # split DR, by damage type: {"cr": 2}
    natural_dr: int = 0  # the share of `dr` that is bone
    flexible: bool = False
    hide_dr: int = 0  # the share of `dr` that is his own flexible hide
    tough_skin: bool = False  # that hide does not stop a scratch
    ep: int = 0
    pd: int = 0
    graze_dr_multiplier: float | None = None
    graze_width: int = 1

    @property
    def part(self) -> Part:
        return Part[self.wounded_as.upper()]

    @property
    def is_arm_or_hand(self) -> bool:
        """A wing or a tail is wounded as one, but holds nothing."""
        return self.kind in ("arm", "hand")


class Body(Struct, frozen=True):
    name: str
    locations: tuple[Location, ...]
    dice: int = 3

    def find(self, name: str) -> Location | None:
        """By id, or else the first of a kind."""
        found = [place for place in self.locations if place.id == name]
        found += [place for place in self.locations if place.kind == name]
        return found[0] if found else None

    @property
    def center(self) -> Location:
        """The torso; on a body without one, the easiest place to hit."""
        return self.find("torso") or max(self.locations, key=lambda place: place.penalty)

    def rolled(self, total: int) -> Location:
        return next((place for place in self.locations if total in place.rolls), self.center)
