"""Damage to be rolled, and the falls and fatigue that come after a roll."""

from combat.engine.core.steps import OnBlow, OnCharacter
from rules.core.message import Words


class RuleOnDamage(OnBlow, frozen=True, tag="rule_on_damage"):
    """The damage is not dice, so the GM says what it comes to."""


class RollDamage(OnBlow, frozen=True, tag="roll_damage"):
    pass


class RollRebound(OnBlow, frozen=True, tag="roll_rebound"):
    """The target of a slam rolls damage too."""

    dealt: int


class Fell(OnBlow, frozen=True, tag="fell"):
    """If it has put its target down, that may matter to its attacker's traits."""


class Fall(OnCharacter, frozen=True, tag="fall"):
    pass


class Tire(OnCharacter, frozen=True, tag="tire"):
    cause: Words
    fp: int
