"""What the Size Modifier does in melee (B19, B402)."""

_MOST_RELATIVE = 4
_EXTRA_REACH = (0, 0, 1, 2, 3, 5, 7, 10, 15, 20, 30)  # in yards, from SM 0


def size_to_hit(own: int, target: int, relative: bool) -> int:
    """`relative` is an optional rule for melee, from the game's FAQ."""
    return min(target - own, _MOST_RELATIVE) if relative else target


def size_in_a_grapple(own: int, target: int) -> int:
    return max(own - target, 0)


def extra_reach(sm: int) -> int:
    return _EXTRA_REACH[min(max(sm, 0), len(_EXTRA_REACH) - 1)]
