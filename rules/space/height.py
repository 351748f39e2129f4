"""Fighting and shooting at different levels (B402-403, B407).

`above` is how many yards higher the attacker is than his target, and negative if he is lower.
"""

from rules.core.ratio import half_up
from rules.damage.body import Part, is_leg_or_foot
from rules.damage.criticals import is_head

HIGHEST_IN_MELEE = 2
_DEFENSE = (0, 1, 3)  # by yards


def shooting_range(ground: int, above: int) -> int:
    """For all but beams. It is never 0, which would be close combat."""
    if above <= 0:
        return ground - above
    return max(ground - above // 2, half_up(ground), 1)


def within_reach(above: int, reach: int) -> int:
    """Each yard of reach past the first closes a yard."""
    left = max(abs(above) - max(reach - 1, 0), 0)
    return left if above > 0 else -left


def defense_modifier(above: int) -> int:
    bonus = _DEFENSE[min(abs(above), HIGHEST_IN_MELEE)]
    return -bonus if above > 0 else bonus


def location_modifier(above: int, part: Part) -> int:
    if above == 1:
        return -2 if is_leg_or_foot(part) else int(is_head(part) or part == Part.NECK)
    if above == -1:
        return 2 if is_leg_or_foot(part) else -2 * is_head(part)
    return 0


def can_strike(above: int, part: Part | None) -> bool:
    """`part` is None for a random location."""
    if abs(above) < HIGHEST_IN_MELEE:
        return True
    return part is not None and (is_head(part) if above > 0 else is_leg_or_foot(part))
