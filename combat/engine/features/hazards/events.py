"""What hazards do, besides the wounds and effects that they leave."""

from combat.engine.core.events import FightEvent, Numbers, Outline


class Plunged(FightEvent, frozen=True, tag="plunged"):
    """His fall `counts` as so many yards, once he has made what he can of his landing."""

    character: Outline[int]
    yards: Outline[int]
    hard: Outline[bool]
    counts: Numbers[int]
    speed: Numbers[int]
    hp: Numbers[int]
    damage: Numbers[str]


class NearedTheEdge(FightEvent, frozen=True, tag="neared_the_edge"):
    """For the GM. The map has each figure's height, but not the ground's."""

    character: int
    yards: int
