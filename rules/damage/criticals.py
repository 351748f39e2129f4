"""The four critical tables (B556-557)."""

from enum import IntEnum
from typing import Literal, NamedTuple

from rules.core.message import Message, msg
from rules.damage.body import Part
from rules.damage.effects import Effect
from rules.damage.multipliers import felt_at
from rules.damage.types import DamageType


class Gap(IntEnum):
    """How much of the DR a critical hit leaves."""

    NONE = 0
    HALF_DOWN = 1
    HALF_UP = 2
    BARE = 3


class Critical(NamedTuple):
    multiplier: int = 1
    maximum: bool = False
    gap: Gap = Gap.NONE
    major: bool = False  # any penetration is a major wound
    numbing: bool = False  # double shock, and a limb is useless for a while
    disarms: bool = False
    eye: bool = False
    dazes: bool = False
    mars: bool = False  # deafens or scars


NORMAL = Critical()
DAZED = Effect(msg("effect_name.dazed"), 2, no_action=True)
_HALF_DOWN, _MAXIMUM = Critical(gap=Gap.HALF_DOWN), Critical(maximum=True)
_DOUBLE, _TRIPLE, _MAJOR = Critical(2), Critical(3), Critical(major=True)
_DEEP, _EYE, _MARS = Critical(gap=Gap.HALF_UP, major=True), Critical(eye=True), Critical(mars=True)
_DISARMS, _NUMBS, _DAZES = Critical(disarms=True), Critical(numbing=True), Critical(dazes=True)
_HALF_UP, _PIERCES = Critical(gap=Gap.HALF_UP), Critical(maximum=True, gap=Gap.BARE)

# Each table runs from 3 to 18.
_HIT = (
    *(_TRIPLE, _HALF_DOWN, _DOUBLE, _MAXIMUM, _MAJOR, _NUMBS, NORMAL, NORMAL),
    *(NORMAL, _DISARMS, _MAJOR, _MAJOR, _MAXIMUM, _DOUBLE, _HALF_DOWN, _TRIPLE),
)
_HEAD_BLOW = (
    *(_PIERCES, _DEEP, _DEEP, _EYE, _EYE, _DAZES, NORMAL, NORMAL),
    *(NORMAL, _MARS, _MARS, _DISARMS, _MAXIMUM, _DOUBLE, _HALF_UP, _TRIPLE),
)
CRITICAL_RESULTS: dict[Critical, Message] = {
    NORMAL: msg("critical.normal"),
    _DOUBLE: msg("critical.double"),
    _TRIPLE: msg("critical.triple"),
    _MAXIMUM: msg("critical.maximum"),
    _PIERCES: msg("critical.maximum_without_dr"),
    _HALF_DOWN: msg("critical.half_dr"),
    _HALF_UP: msg("critical.half_dr"),
    _DEEP: msg("critical.half_dr_and_major"),
    _MAJOR: msg("critical.major"),
    _NUMBS: msg("critical.numbs"),
    _DISARMS: msg("critical.disarms"),
    _EYE: msg("critical.eye"),
    _DAZES: msg("critical.dazes"),
    _MARS: msg("critical.mars"),
}


def is_head(part: Part) -> bool:
    return Part.SKULL <= part <= Part.FACE


def is_head_blow(part: Part, kind: DamageType) -> bool:
    return is_head(felt_at(part, kind))


def critical_hit(roll: int, head: bool, reaches_eye: bool) -> Critical:
    result = (_HEAD_BLOW if head else _HIT)[roll - 3]
    return _DEEP if result.eye and not reaches_eye else result


def through_gap(dr: int, gap: Gap) -> int:
    if gap == Gap.NONE:
        return dr
    return 0 if gap == Gap.BARE else (dr + (gap == Gap.HALF_UP)) // 2


def numb_seconds(ht: int) -> int:
    return max(2, 16 - ht)


Fumble = Literal[
    "breaks", "hits_self", "nicks_self", "off_balance", "turns", "drops", "flies", "strains_arm",
    "falls", "knocked_out", "strains_limb", "hits_obstacle", "scrapes_obstacle", "stumbles",
    "trips", "drops_guard", "tears_muscle",
]  # fmt: skip

_MISS: tuple[Fumble, ...] = (
    *("breaks", "breaks", "hits_self", "nicks_self", "off_balance", "turns", "drops", "drops"),
    *("drops", "turns", "off_balance", "flies", "strains_arm", "falls", "breaks", "breaks"),
)
_UNARMED_MISS: tuple[Fumble, ...] = (
    *("knocked_out", "strains_limb", "hits_obstacle", "scrapes_obstacle", "stumbles", "falls"),
    *("off_balance", "off_balance", "off_balance", "trips", "drops_guard", "stumbles"),
    *("tears_muscle", "hits_obstacle", "strains_limb", "knocked_out"),
)


def critical_miss(roll: int, unarmed: bool) -> Fumble:
    """The row as printed. Some rows then depend on the weapon."""
    return (_UNARMED_MISS if unarmed else _MISS)[roll - 3]
