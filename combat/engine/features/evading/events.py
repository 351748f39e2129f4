"""A try at getting past a foe."""

from combat.engine.core.events import FightEvent, Outline


class EvasionBegan(FightEvent, frozen=True, tag="evasion_began"):
    """He is stopped, until he has won."""

    character: Outline[int]
    foe: Outline[int]


class Evaded(FightEvent, frozen=True, tag="evaded"):
    character: Outline[int]
    foe: Outline[int]
