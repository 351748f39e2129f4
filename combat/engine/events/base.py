from typing import ClassVar

from combat.engine.values import Tagged


class Versioned(Tagged, frozen=True, gc=False):
    version: ClassVar[int] = 1


class GameEvent(Versioned, frozen=True):
    """Undo rewinds these, and no others."""
