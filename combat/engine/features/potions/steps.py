"""A potion that has been drunk."""

from combat.engine.core.steps import OnCharacter
from rules.gear.consumables import PotionEntry


class TakeDose(OnCharacter, frozen=True, tag="take_dose"):
    item: str
    potion: PotionEntry
