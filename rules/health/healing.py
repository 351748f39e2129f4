"""Bleeding, First Aid and recovery (B420-424, B427)."""

from rules.core.checks import Outcome, succeeded
from rules.core.dice import Dice
from rules.core.ratio import half_up
from rules.damage.effects import DAY, HOUR, MINUTE
from rules.damage.types import DamageType
from rules.health.injury import multiples_below_zero

BLEEDS_EVERY = MINUTE
CLOTS_AFTER = 3  # successes in a row
MORTAL_WOUND_EVERY = 30 * MINUTE
COMA_EVERY = 12 * HOUR
HEALS_EVERY = DAY
FIRST_AID_DEFAULT = -4  # from IQ
BOTCHED_FIRST_AID = 2
REVIVING_AGAIN = -2  # for each earlier try
HEALED_AGAIN = -3  # for each time that the same healer has healed him in a day (B59)


def bleeds(kind: DamageType, major: bool) -> bool:
    searing = kind in (DamageType.BURNING, DamageType.TIGHT_BEAM, DamageType.CORROSION)
    return kind <= DamageType.CUTTING or (searing and major)


def bleeding_penalty(hp: int, max_hp: int) -> int:
    return -(max(max_hp - hp, 0) // 5)


def clotting_after(successes: int, outcome: Outcome) -> int:
    """His successes in a row. A critical one counts for all that it takes."""
    if outcome == Outcome.CRITICAL_SUCCESS:
        return CLOTS_AFTER
    return successes + 1 if succeeded(outcome) else 0


def blood_lost(outcome: Outcome) -> int:
    return 3 if outcome == Outcome.CRITICAL_FAILURE else int(not succeeded(outcome))


def reviving_penalty(hp: int, max_hp: int) -> int:
    """To treat someone who will not wake: -2 at -3×HP, and -4 at -4×HP (B424)."""
    return -2 * max(multiples_below_zero(hp, max_hp) - 2, 0)


def first_aid(tech_level: int) -> tuple[Dice, int]:
    """The HP that it restores, and the minutes that it takes."""
    adds = (-4, -4, -3, -3, -2, -2, -1, -1, 0, 1)[min(tech_level, 9)]
    return Dice(1, adds), 30 if tech_level <= 4 else 20 if tech_level <= 7 else 10


def healed(amount: int, hp: int, max_hp: int) -> int:
    """Nobody heals past his full HP."""
    return max(min(in_proportion(amount, max_hp), max_hp - hp), 0)


def in_proportion(amount: int, max_hp: int) -> int:
    """The big heal faster (B424)."""
    return amount * max(max_hp // 10, 1)


def fp_to_heal(hp: int) -> int:
    """With the Healing trait (B59)."""
    return half_up(hp)


def wakes_every(hp: int, max_hp: int) -> int:
    """With HP left he wakes after this long. Without, he rolls hourly, or only once."""
    if hp > 0:
        return 15 * MINUTE
    return COMA_EVERY if multiples_below_zero(hp, max_hp) else HOUR
