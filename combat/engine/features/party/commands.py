"""Counters and rewards."""

from typing import Annotated

from msgspec import Meta

from combat.engine.core.commands import (
    BaseCommand,
    Change,
    Party,
    Text,
)
from combat.engine.features.gear.commands import Loot


class AdjustResource(BaseCommand, frozen=True, tag="adjust_resource"):
    """Spend from one of a sheet's `resources`, or add to it."""

    character: int
    resource: Text
    change: Change


class Award(BaseCommand, frozen=True, tag="award"):
    """GM only. Each of them gets these character `points`, and this `loot` in his gear.

    Negative points record what was spent on the character.
    """

    characters: Party
    points: Annotated[int, Meta(ge=-10_000, le=10_000)] = 0
    loot: Annotated[tuple[Loot, ...], Meta(max_length=50)] = ()
    reason: Text = ""
