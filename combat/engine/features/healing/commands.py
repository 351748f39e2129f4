"""Treating the hurt."""

from typing import Annotated

from msgspec import Meta

from combat.engine.core.commands import BaseCommand, Bonus, RealDice, Unspent
from rules.character.stats import TechLevel


class FirstAid(BaseCommand, frozen=True, tag="first_aid"):
    """Between fights. A `bandage` needs no roll. `tech_level` is the healer's own by default."""

    character: int
    target: int
    bandage: bool = False
    tech_level: TechLevel | None = None
    modifier: Bonus = 0
    dice: RealDice = ()


class HealByTouch(BaseCommand, frozen=True, tag="heal"):
    """With the Healing trait: an IQ roll, and 1 FP for each 2 `hp`. It takes a turn."""

    character: int
    target: int
    hp: Annotated[int, Meta(ge=1, le=1000)]
    modifier: Bonus = 0
    dice: RealDice = ()
    turn: Unspent = None
