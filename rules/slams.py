"""Slams and collisions (B371, B430)."""

from enum import IntEnum

from rules.damage import Damage, DamageType
from rules.dice import MAX_DICE, Dice

STRONG_SLAM = 2
HARD_OBSTACLE = 2  # times his own HP


class Toppled(IntEnum):
    NOBODY = 0
    SLAMMER = 1
    FOE_MAYBE = 2  # unless he makes a DX roll
    FOE = 3


def slam_dice(hp: int, speed: int) -> Dice:
    hundredths = hp * speed
    if hundredths < 100:
        return Dice(1, -3 if hundredths <= 25 else -2 if hundredths <= 50 else -1)
    dice = (hundredths + 50) // 100
    scale = 1
    while dice > MAX_DICE * scale:
        scale *= 10
    return Dice(dice // scale, 0, scale)


def impact(hp: int, speed: int) -> Damage:
    return Damage(slam_dice(hp, speed), DamageType.CRUSHING)


def toppled(dealt: int, taken: int) -> Toppled:
    """From the two damage rolls. Where neither does any, nobody falls."""
    if dealt > 0 and dealt >= taken:
        return Toppled.FOE if dealt >= 2 * taken else Toppled.FOE_MAYBE
    return Toppled.SLAMMER if taken > 0 and taken >= 2 * dealt else Toppled.NOBODY
