"""What a fall comes to (B430-431)."""

from rules.damage.slams import HARD_OBSTACLE, impact
from rules.damage.types import Damage

CONTROLLED = 5  # yards that a good landing takes off


def mass_of(hp: int, hard: bool) -> int:
    """The HP of what he hits."""
    return hp * (HARD_OBSTACLE if hard else 1)


def fall_damage(hp: int, speed: int, hard: bool) -> Damage:
    return impact(mass_of(hp, hard), speed)
