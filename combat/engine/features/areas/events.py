"""A dash through a fire, and a spell's stand against being dispelled."""

from combat.engine.core.events import FightEvent, Numbers, Outline
from combat.engine.values.rolls import Roll
from rules.core.message import Words


class Singed(FightEvent, frozen=True, tag="singed"):
    """He has taken this effect's harm for a part of this second, and so takes no more."""

    effect: int
    character: int


class SpellContested(FightEvent, frozen=True, tag="spell_contested"):
    """`character` would end the spell of this `name`. Against a critical it has no `roll`."""

    character: Outline[int]
    name: Outline[Words]
    ended: Outline[bool]
    level: Numbers[int]
    roll: Numbers[Roll | None]
