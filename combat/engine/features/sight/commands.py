"""The scene's darkness, and carrying a light."""

from typing import Annotated

from msgspec import Meta

from combat.engine.core.commands import BaseCommand


class SetDarkness(BaseCommand, frozen=True, tag="set_darkness"):
    """GM only. The scene's `penalty` to attack and to see: 0 is daylight, -10 total darkness."""

    penalty: Annotated[int, Meta(ge=-10, le=0)]


class CarryLight(BaseCommand, frozen=True, tag="carry_light"):
    """Light a torch or a lantern, or put it out. In a fight, a player does so on his own turn."""

    character: int
    lit: bool = True
