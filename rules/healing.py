"""Bleeding, First Aid and recovery (B420-424, B427)."""

from rules.damage import DamageType
from rules.dice import Dice
from rules.effects import DAY, HOUR, MINUTE
from rules.injury import multiples_below_zero

BLEEDS_EVERY = MINUTE
CLOTS_AFTER = 3  # successes in a row
MORTAL_WOUND_EVERY = 30 * MINUTE
FP_EVERY = 10 * MINUTE
HEALS_EVERY = DAY
FIRST_AID_DEFAULT = -4  # from IQ
BOTCHED_FIRST_AID = 2


def bleeds(kind: DamageType, major: bool) -> bool:
    searing = kind in (DamageType.BURNING, DamageType.TIGHT_BEAM, DamageType.CORROSION)
    return kind <= DamageType.CUTTING or (searing and major)


def bleeding_penalty(hp: int, max_hp: int) -> int:
    return -(max(max_hp - hp, 0) // 5)


def first_aid(tech_level: int) -> tuple[Dice, int]:
    """The HP that it restores, and the minutes that it takes."""
    adds = (-4, -4, -3, -3, -2, -2, -1, -1, 0, 1)[min(tech_level, 9)]
    return Dice(1, adds), 30 if tech_level <= 4 else 20 if tech_level <= 7 else 10


def healed(amount: int, hp: int, max_hp: int) -> int:
    """The big heal in proportion, and nobody past his full HP."""
    return max(min(amount * max(max_hp // 10, 1), max_hp - hp), 0)


def wakes_every(hp: int, max_hp: int) -> int:
    """With HP left he wakes after this long. Without, he may roll this often."""
    if hp > 0:
        return 15 * MINUTE
    return 12 * HOUR if multiples_below_zero(hp, max_hp) else HOUR
