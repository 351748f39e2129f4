"""Treating the hurt."""

from combat.engine.core.commands import BaseCommand, Bonus, RealDice
from rules.character.stats import TechLevel


class FirstAid(BaseCommand, frozen=True, tag="first_aid"):
    """Between fights. A `bandage` needs no roll. `tech_level` is the healer's own by default."""

    character: int
    target: int
    bandage: bool = False
    tech_level: TechLevel | None = None
    modifier: Bonus = 0
    dice: RealDice = ()
