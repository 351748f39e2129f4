"""T Bone's Toughness: muscle that soaks up the impact of a blow, but not its edge."""

from enum import IntEnum
from typing import NamedTuple

from rules.core.ratio import Ratio, half_up
from rules.damage.body import Part, is_extremity
from rules.damage.types import DamageType, is_impact, is_pointed


class Mode(IntEnum):
    OFF = 0
    PURCHASED = 1
    FREE = 2
    REQUIRED = 3


class Flesh(IntEnum):
    """How much muscle covers a target, where its part of the body does not say."""

    USUAL = 0
    THIN = 1
    THICK = 2
    PLAIN = 3  # even from the rear


DR_COST = 5  # a point of Toughness and one of Edge Protection add up to this


class ToughnessRules(NamedTuple):
    mode: Mode
    skull_dr_from_st: bool
    halve_vs_small_piercing: bool
    halve_vs_x1: bool
    by_location: bool
    shock_before: bool


def suggested_level(st: int) -> int:
    return st // 5


def level(mode: Mode, st: int, bought: int) -> int:
    if mode == Mode.FREE:
        return suggested_level(st) + bought
    if mode == Mode.REQUIRED:
        return max(suggested_level(st), bought)
    return bought if mode == Mode.PURCHASED else 0


def skull_dr(rules: ToughnessRules, st: int, bought: int, natural: int) -> int:
    """The skull's own DR, which it has in place of Toughness."""
    if rules.skull_dr_from_st and rules.mode != Mode.OFF:
        return max(suggested_level(st), level(rules.mode, st, bought))
    return natural


def paid_levels(mode: Mode, st: int, bought: int) -> int:
    return bought if mode == Mode.FREE else level(mode, st, bought)


def at_location(
    rules: ToughnessRules, toughness: int, part: Part, flesh: Flesh, from_rear: bool
) -> int:
    if part in (Part.SKULL, Part.EYE):
        return 0
    if not rules.by_location or flesh == Flesh.PLAIN:
        return toughness
    if flesh == Flesh.THIN or is_extremity(part) or part == Part.GROIN:
        return half_up(toughness)
    if flesh == Flesh.THICK or (from_rear and part == Part.TORSO):
        return toughness * 3 // 2
    return toughness


def against(
    rules: ToughnessRules, toughness: int, kind: DamageType, multiplier: Ratio, partly_impact: bool
) -> int:
    if not is_impact(kind):
        return toughness // 2 if partly_impact else 0
    small = rules.halve_vs_small_piercing and kind == DamageType.SMALL_PIERCING
    plain = rules.halve_vs_x1 and is_pointed(kind) and multiplier.top == multiplier.bottom
    return toughness // 2 if small or plain else toughness
