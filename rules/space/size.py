"""What the Size Modifier does in melee, and on a map (B19, B392, B402)."""

LONGEST_FIGURE = 12  # hexes
_MOST_RELATIVE = 4
_EXTRA_REACH = (0, 0, 1, 2, 3, 5, 7, 10, 15, 20, 30)  # in yards, from SM 0


def size_to_hit(own: int, target: int, relative: bool) -> int:
    """`relative` is an optional rule for melee, from the game's FAQ."""
    return min(target - own, _MOST_RELATIVE) if relative else target


def size_in_a_grapple(own: int, target: int) -> int:
    return max(own - target, 0)


def quadrupeds_hexes(sm: int, st: int) -> int:
    """As most of the book's animals have them (B456-460): 2 for a lion, and 3 for a horse."""
    return 1 if sm < 1 else 10 if sm > 2 else 2 if sm == 1 and st < 20 else 3


def length_and_girth(hexes: int, has_legs: bool) -> tuple[int, int]:
    """A ring around one hex makes 7, and each hex of length then adds 3."""
    length, girth = (1 + (hexes - 7) // 3, 1) if hexes >= 7 and has_legs else (hexes, 0)
    return min(length, LONGEST_FIGURE), girth


def extra_reach(sm: int) -> int:
    return _EXTRA_REACH[min(max(sm, 0), len(_EXTRA_REACH) - 1)]
