"""What a physician or a surgeon does for one patient."""

from combat.engine.core.commands import BaseCommand, Bonus, RealDice
from combat.engine.values.ailments import Procedure
from rules.character.stats import TechLevel


class Treat(BaseCommand, frozen=True, tag="treat"):
    """Between fights. `tech_level` is the healer's own by default.

    `vomiting` and `antitoxin` help against poison, `surgery` stabilizes a mortal wound, and
    `resuscitation` ends a heart attack or suffocation.
    """

    character: int
    target: int
    procedure: Procedure
    tech_level: TechLevel | None = None
    modifier: Bonus = 0
    dice: RealDice = ()
