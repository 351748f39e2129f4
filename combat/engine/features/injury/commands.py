"""Damage that the GM deals without an attack."""

from typing import Annotated

from msgspec import Meta

from combat.engine.core.commands import (
    BaseCommand,
    Grazes,
    RealDice,
    Speed,
    Text,
)
from rules.damage.effects import Sources


class DealDamage(BaseCommand, frozen=True, tag="damage"):
    """GM only. Damage from no attack (a fall, a trap), through DR, wounding and its rolls.

    `location` may also be "area", for large-area injury. `sources` say what it is made of.
    """

    target: int
    damage: Text
    location: Text | None = None
    grazes: Grazes = 0
    partly_impact: bool = False
    reason: Text = ""
    dice: RealDice = ()
    sources: Sources = ()


class Collide(BaseCommand, frozen=True, tag="collide"):
    """GM only. `target` meets another character (`other`), a thing with `hp`, or else a wall.

    A wall or the ground is `hard` unless it gives way. `grazes` makes it a sideswipe.
    """

    target: int
    speed: Annotated[Speed, Meta(title="Closing speed")]
    other: int | None = None
    hp: Annotated[int, Meta(ge=1, le=100_000)] | None = None
    hard: bool = True
    grazes: Grazes = 0
    dice: RealDice = ()
    sources: Sources = ()
