"""Putting a thing in the scene, and putting it to use."""

from typing import Annotated

from msgspec import Meta

from combat.engine.core.commands import BaseCommand, RealDice, Spot
from rules.character.stats import Level, Name, Points, Pool, Size
from rules.damage.objects import Material


class AddObject(BaseCommand, frozen=True, tag="add_object"):
    """GM only. It becomes a character who is `inanimate`: a target, but never in the order.

    Give the `inches` of a wooden door or wall, or else `pounds` and a `material`. A `machine` is
    Unliving, and anything else Homogenous. `hp`, `dr` and `ht` replace what is worked out.
    """

    name: Name
    inches: Annotated[int, Meta(ge=1, le=120)] | None = None
    pounds: Annotated[float, Meta(ge=0.01, le=10**9)] | None = None
    material: Material = "wood"
    machine: bool = False
    hp: Pool | None = None
    dr: Points | None = None
    ht: Level | None = None
    sm: Size = 0
    hex: Spot | None = None
    hidden: bool = False


class StrainObject(BaseCommand, frozen=True, tag="strain_object"):
    """GM only. An object at 0 HP or less is used for a second, and rolls HT or is disabled."""

    character: int
    dice: RealDice = ()
