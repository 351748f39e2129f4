"""Flames, and what they set alight (B433-434)."""

from enum import IntEnum

from rules.damage.types import DamageType

BRIEF_FLAMES = "1d-3 burn"  # for part of a turn
FULL_FLAMES = "1d-1 burn"
READIES_IF_ABLAZE = 3


class Blaze(IntEnum):
    NONE = 0
    PART = 1  # of his clothes
    ALL = 2


def blaze_from(basic: int, kind: DamageType) -> Blaze:
    """One hit's, if it is fire. A tight beam counts for a tenth."""
    if kind == DamageType.TIGHT_BEAM:
        basic //= 10
    elif kind != DamageType.BURNING:
        return Blaze.NONE
    return Blaze.ALL if basic >= 10 else Blaze.PART if basic >= 3 else Blaze.NONE
