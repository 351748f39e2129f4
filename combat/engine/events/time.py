"""What passing time brings, besides its rolls."""

from typing import Literal

from combat.engine.events.base import GameEvent
from rules.health.fatigue import Fatigue

Risk = Literal["bleeding", "mortal_wound", "coma"]


class Forewarned(GameEvent, frozen=True, tag="forewarned"):
    """The GM's warning, before time passes. `harms` are the names of effects."""

    character: int
    hp: int
    risks: tuple[Risk, ...]
    harms: tuple[str, ...]


class TimeStopped(GameEvent, frozen=True, tag="time_stopped"):
    """This character fell, with `seconds` still to go."""

    character: int
    seconds: int


class WakingMissed(GameEvent, frozen=True, tag="waking_missed"):
    """He has had his one chance, or a treatment has failed him (B423)."""

    character: int


class FatigueChanged(GameEvent, frozen=True, tag="fatigue_changed"):
    character: int
    fatigue: Fatigue


class Surprised(GameEvent, frozen=True, tag="surprised"):
    """Total surprise has him `frozen` for some seconds. Partial surprise has none."""

    character: int
    frozen: int


TimeEvent = Forewarned | TimeStopped | WakingMissed | FatigueChanged | Surprised
