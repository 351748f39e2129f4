"""Slams and collisions (B371, B430)."""

from enum import IntEnum

from rules.core.dice import MAX_DICE, Dice, fraction_of_dice
from rules.damage.types import Damage, DamageType

STRONG_SLAM = 2
HARD_OBSTACLE = 2  # times his own HP


class Toppled(IntEnum):
    NOBODY = 0
    SLAMMER = 1
    FOE_MAYBE = 2  # unless he makes a DX roll
    FOE = 3


def slam_dice(hp: int, speed: int) -> Dice:
    dice, scale = fraction_of_dice(hp * speed), 1
    while dice.number > MAX_DICE * scale:
        scale *= 10
    return Dice(dice.number // scale, dice.adds, scale)


def impact(hp: int, speed: int) -> Damage:
    return Damage(slam_dice(hp, speed), DamageType.CRUSHING)


def toppled(dealt: int, taken: int) -> Toppled:
    """From the two damage rolls. Where neither does any, nobody falls."""
    if dealt > 0 and dealt >= taken:
        return Toppled.FOE if dealt >= 2 * taken else Toppled.FOE_MAYBE
    return Toppled.SLAMMER if taken > 0 and taken >= 2 * dealt else Toppled.NOBODY
