"""A hold that is taken, changed or ended."""

from typing import Literal

from combat.engine.core.events import FightEvent, Outline
from rules.fighting.grappling import Hold


class HoldChanged(FightEvent, frozen=True, tag="hold_changed"):
    version = 2

    change: Outline[Literal["taken", "firmed", "pinned", "struggled", "ended"]]
    hold: Outline[Hold]
