"""What passing time brings, besides its rolls."""

from typing import Literal

from combat.engine.core.events import FightEvent, Outline
from rules.core.message import Words


class TimePassed(FightEvent, frozen=True, tag="time_passed"):
    seconds: Outline[int]
    resting: Outline[bool]


Risk = Literal["bleeding", "mortal_wound", "coma"]


class Forewarned(FightEvent, frozen=True, tag="forewarned"):
    """The GM's warning, before time passes. `harms` are the names of effects."""

    version = 2

    character: int
    hp: int
    risks: tuple[Risk, ...]
    harms: tuple[Words, ...]


class TimeStopped(FightEvent, frozen=True, tag="time_stopped"):
    """This character fell, with `seconds` still to go."""

    character: Outline[int]
    seconds: Outline[int]
