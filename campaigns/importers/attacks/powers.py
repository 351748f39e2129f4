"""What an attack does besides its damage, once its words have been read."""

from msgspec import Struct

from rules.character.sheet import Manner
from rules.damage.effects import Resistance, Rider
from rules.elements.facts import DamageSource
from rules.space.areas import Area


class Powers(Struct, kw_only=True):
    """Most fields are the attack's own. `notes` and `unplayed` modifiers are left to the GM."""

    notes: str = ""
    unplayed: list[str] = []
    riders: list[Rider] = []
    sources: tuple[DamageSource, ...] = ()
    area: Area | None = None
    is_a_jet: bool = False
    ignores_dr: bool = False
    resist: Resistance | None = None
    cycles: int = 1
    every: int = 1
    manner: Manner | None = None
    recharge: int = 0
    uses: int | None = None
    fp_cost: int = 0
