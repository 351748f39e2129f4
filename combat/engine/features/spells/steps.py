"""A spell, from its roll to its effect."""

from combat.engine.core.steps import OnBlow, OnCharacter
from combat.engine.values.spells import Casting


class TouchWithSpell(OnBlow, frozen=True, tag="touch_with_spell"):
    """It delivers a spell that was held."""


class TakeEffect(OnBlow, frozen=True, tag="take_effect"):
    """Its spell has not been resisted."""


class RollSpell(OnCharacter, frozen=True, tag="roll_spell"):
    casting: Casting


class RollBackfire(OnBlow, frozen=True, tag="roll_backfire"):
    """Its blow is the spell as it would reach its own caster."""


class DropSpell(OnCharacter, frozen=True, tag="drop_spell"):
    pass
