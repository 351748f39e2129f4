"""What the GM does to the characters, as the world around them."""

from typing import Annotated

from msgspec import Meta

from combat.engine.commands.base import Characters, Grazes, Order, RealDice, Speed, Text
from rules.effects import DAY, Effect


class DealDamage(Order, frozen=True, tag="damage"):
    """GM only. Damage from no attack (a fall, a trap), through DR, wounding and its rolls.

    `location` may also be "area", for large-area injury.
    """

    target: int
    damage: Text
    location: Text | None = None
    grazes: Grazes = 0
    partly_impact: bool = False
    reason: Text = ""
    dice: RealDice = ()


class Collide(Order, frozen=True):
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


class AddEffect(Order, frozen=True):
    """GM only. On these `characters`, or with none, on the scene."""

    effect: Effect
    characters: Characters = ()


class EndEffect(Order, frozen=True):
    """GM only."""

    effect: int


class AdvanceTime(Order, frozen=True):
    """GM only, between fights. Wounds bleed, effects run out, and the `resting` recover."""

    seconds: Annotated[int, Meta(ge=1, le=366 * DAY)]
    resting: bool = True
    bleeding: bool = True
    dice: RealDice = ()


class Cancel(Order, frozen=True):
    """GM only. End the exchange that this prompt belongs to, and keep what is logged."""

    prompt: int


Happening = DealDamage | Collide | AddEffect | EndEffect | AdvanceTime | Cancel
