"""Things that can be broken: their HP, DR and HT, and what damage does to them (B483-484, B558)."""

from enum import IntEnum
from typing import Literal

# An axe has the DR of a `gun`. The `steel_plate` is a quarter of an inch thick.
Material = Literal["wood", "plastic", "gun", "metal", "steel_plate"]
MATERIAL_DR: dict[Material, int] = {
    "wood": 2,
    "plastic": 2,
    "gun": 4,
    "metal": 6,
    "steel_plate": 14,
}
DESTROYED_AT = 5  # multiples of HP below zero
_HEX_OF_WOOD = 2300  # hundredths of a pound for each inch, which gives the table's HP


class ObjectState(IntEnum):
    SOUND = 0
    DAMAGED = 1  # it works less well
    DISABLED = 2  # it stops, unless it makes a HT roll in each second of use
    DESTROYED = 3


def object_hp(hundredths_of_lb: int, homogenous: bool) -> int:
    """8 times the cube root of its pounds, or 4 times for a machine, rounded up."""
    cubed = (8 if homogenous else 4) ** 3 * hundredths_of_lb
    hp = max(int((cubed / 100) ** (1 / 3)), 1)
    while 100 * hp**3 < cubed:
        hp += 1
    return hp


def object_ht(homogenous: bool) -> int:
    return 12 if homogenous else 10


def wooden_slab(inches: int) -> tuple[int, int]:
    """The DR and HP of one hex of a door or a wall."""
    return inches, object_hp(_HEX_OF_WOOD * inches, True)


def object_state(hp: int, max_hp: int) -> ObjectState:
    if hp <= -DESTROYED_AT * max_hp:
        return ObjectState.DESTROYED
    if hp <= 0:
        return ObjectState.DISABLED
    return ObjectState.DAMAGED if 3 * hp < max_hp else ObjectState.SOUND


def destruction_rolls(before: int, after: int, max_hp: int) -> int:
    """The HT rolls that this injury calls for. None, if it is destroyed outright."""
    if object_state(after, max_hp) == ObjectState.DESTROYED:
        return 0
    return max(max(-after, 0) // max_hp - max(-before, 0) // max_hp, 0)
