"""Throwing, scatter, blasts and fragments (B355, B414-415)."""

from rules.core.checks import LOWEST_SKILL, judge, margin, succeeded
from rules.core.dice import Dice
from rules.core.ratio import half_up
from rules.damage.types import Damage

AT_A_HEX = 4
FRAGMENT_SKILL = 15
OUT_OF_REACH = -1  # as a radius

# Weight as a share of Basic Lift, and distance as a share of ST, both in hundredths.
_THROWS = (
    *((5, 350), (10, 250), (15, 200), (20, 150), (25, 120), (30, 110), (40, 100), (50, 80)),
    *((75, 70), (100, 60), (150, 40), (200, 30), (250, 25), (300, 20), (400, 15), (500, 12)),
    *((600, 10), (700, 9), (800, 8)),
)


def throwing_yards(st: int, pounds: float) -> int:
    """0 for what is too heavy to throw."""
    reaches = (st * factor // 100 for share, factor in _THROWS if 500 * pounds <= share * st * st)
    return next(reaches, 0)


def scatter_yards(missed_by: int, thrown: int) -> int:
    """A Dodge's margin of success counts as `missed_by`."""
    return max(min(missed_by, half_up(thrown)), 1)


def is_explosive(damage: Damage) -> bool:
    return "ex" in damage.modifiers or damage.fragments is not None


def _dice_in(dice: Dice) -> int:
    """Damage with no dice counts as the dice that would average as much."""
    return dice.number * dice.multiplier or (2 * dice.adds + 6) // 7


def blast_radius(damage: Damage) -> int:
    return 2 * _dice_in(damage.dice) if "ex" in damage.modifiers else OUT_OF_REACH


def fragment_radius(damage: Damage) -> int:
    return 5 * _dice_in(damage.fragments.dice) if damage.fragments else OUT_OF_REACH


def blast_divisor(yards: int) -> int:
    return max(3 * yards, 1)


def fragment_hits(skill: int, roll: int, struck: bool) -> int:
    """Whoever the explosive itself has `struck` takes one, whatever the roll."""
    if skill >= LOWEST_SKILL and succeeded(judge(skill, roll)):
        return 1 + margin(skill, roll) // 3
    return int(struck)
