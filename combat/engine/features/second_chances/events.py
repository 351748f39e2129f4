"""Requests to the GM, changed rolls, undo and redo."""

from typing import Any

from combat.engine.core.events import (
    BaseEvent,
    FightEvent,
    Numbers,
    Outline,
    Rewinding,
)
from combat.engine.core.refusal import Objection
from combat.engine.values.rolls import Purpose, Roll
from rules.core.message import Words


class FleshWoundBought(FightEvent, frozen=True, tag="flesh_wound_bought"):
    """For a character point, this exchange injures him by 1 at most (B417)."""

    character: Outline[int]


class OverrideAsked(BaseEvent, frozen=True, tag="override_asked"):
    version = 2

    character: Outline[int]
    what: Outline[Words]
    objections: Outline[tuple[Objection, ...]]
    command: dict[str, Any]


class OverrideAnswered(BaseEvent, frozen=True, tag="override_answered"):
    request: Outline[int]
    granted: Outline[bool]


class RollChanged(BaseEvent, frozen=True, tag="roll_changed"):
    """The roll at `seq` is played again as `total`: corrected, or the best that Luck gave."""

    is_revealable = True

    seq: Outline[int]
    roller: Outline[int | None]
    purpose: Outline[Purpose]
    lucky: Outline[int | None]  # whose Luck it was
    was: Numbers[int]
    rerolls: Numbers[tuple[Roll, ...]]
    total: Numbers[int]


class Undone(Rewinding, frozen=True, tag="undone"):
    """The game is again as it was at `to`."""

    exchanges: Outline[tuple[int, ...]]
    replayed: Outline[bool] = False  # they are played again at once, with something changed
    kept: tuple[Roll, ...] = ()  # the dice that they are played with


class Redone(Rewinding, frozen=True, tag="redone"):
    exchanges: Outline[tuple[int, ...]]
