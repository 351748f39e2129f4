"""What comes of a Ward."""

from combat.engine.core.events import FightEvent, Numbers, Outline


class WardTried(FightEvent, frozen=True, tag="ward_tried"):
    """`margins` are those of its own roll, and of the roll for the spell that it meets."""

    character: Outline[int]
    stopped: Outline[bool]
    margins: Numbers[tuple[int, int]]
