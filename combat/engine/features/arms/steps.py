"""What a blow does to a weapon or a shield, and what it does beyond its target."""

from combat.engine.core.steps import OnBlow, OnCharacter


class Disarm(OnBlow, frozen=True, tag="disarm"):
    """It has hit his weapon."""


class DamageItem(OnBlow, frozen=True, tag="damage_item"):
    basic: int


class GoThrough(OnBlow, frozen=True, tag="go_through"):
    """It has wounded its target."""

    basic: int


class ClearJam(OnCharacter, frozen=True, tag="clear_jam"):
    attack_id: str


class Strain(OnCharacter, frozen=True, tag="strain"):
    """What he holds is at 0 HP or less, and has a second of use ahead of it."""
