"""What the size of a subject, or of an area, does to a spell's cost and range (B239)."""


def size_factor(sm: int) -> int:
    """For a Regular spell. A small subject is no cheaper."""
    return 1 + max(sm, 0)


def yards_to_edge(yards_to_center: int, radius: int) -> int:
    """The center hex is the first yard of a radius."""
    return max(yards_to_center - (radius - 1), 0)
