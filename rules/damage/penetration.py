"""A point that finds a gap in armor (B400), or goes right through its victim (B408)."""

from rules.core.ratio import Ratio, inverse, times
from rules.damage.multipliers import Tolerance
from rules.damage.types import DamageType, is_pointed
from rules.damage.wounding import Armor


def is_narrow(kind: DamageType) -> bool:
    """Only these do either."""
    return is_pointed(kind) or kind == DamageType.TIGHT_BEAM


def chink_penalty(at_the_torso: bool) -> int:
    """In place of the location's own."""
    return -8 if at_the_torso else -10


def at_a_chink(armor: Armor) -> Armor:
    return armor._replace(dr=armor.dr // 2, hardened=armor.hardened // 2)


def share_of_hp(hp: int, tolerance: Tolerance) -> int:
    """What a body adds to its DR, as cover."""
    if tolerance == Tolerance.LIVING:
        return hp
    return hp // 2 if tolerance == Tolerance.UNLIVING else hp // 4


def stopped_by(cover_dr: int, divisor: Ratio) -> int:
    """The basic damage that cover holds back."""
    return times(cover_dr, inverse(divisor))
