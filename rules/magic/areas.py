"""What an Area spell or a wall does with the ground that it covers (B239)."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

GESTURE_ALONE = 15  # the skill from which a spell needs no words (B237)
HEIGHT = 4  # yards (B239)
UNRECORDED_LEVEL = 15  # of a spell that an older release left on


class SpellArea(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """The log stores these. A `wall` is a line, paid for by the yard. A `ring` encloses its area.

    The effect of one that `lingers` lies on the ground, and bears on whoever is there. One who is
    in it for only part of a second takes the `passing` damage, in place of its harm. If it
    `thickens`, its penalty to sight is for each yard. One that `blocks` is as a wall on the map.
    A spell that is no Area spell may still reach everyone `within` so many yards of its caster.
    """

    shape: Literal["circle", "wall", "ring"] = "circle"
    least_radius: Annotated[int, Meta(ge=1, le=100)] = 1
    lingers: bool = False
    passing: Annotated[str, Meta(max_length=100)] = ""
    thickens: bool = False
    blocks: bool = False
    within: Annotated[int, Meta(ge=0, le=100)] = 0


def radius_around(yards: int) -> int:
    """Of the least area that holds a line so long. A part of an area costs as the whole (B239)."""
    return yards // 2 + 1


def cost_to_counter(energy: int) -> int:
    """M121."""
    return max((energy + 1) // 2, 1)
