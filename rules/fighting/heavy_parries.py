"""Parrying a heavy weapon (B376). Weights are in hundredths of a pound, and 0 is unknown."""

from rules.character.sheet import Attack, Sheet
from rules.fighting.arms import item_of
from rules.gear.outfit import lift_of

SURE_TO_BREAK = 6  # with a chance above this, the weapon does not even stop the blow


def weight_of(sheet: Sheet, attack: Attack) -> int:
    if "slam" in attack.tags:
        return 100 * sheet.st
    if attack.unarmed or "bite" in attack.tags:
        return 10 * sheet.st
    item = item_of(sheet, attack)
    return round(100 * ((item and item.pounds) or attack.pounds or 0))


def heaviest_parried(sheet: Sheet, attack: Attack) -> int:
    return round(100 * lift_of(sheet)) * (2 if attack.hands > 1 else 1)


def quality_of(attack: Attack) -> int:
    """What it adds to the chance of breaking."""
    if "cheap" in attack.tags:
        return 2
    return -2 if "very_fine" in attack.tags else -1 if "sturdy" in attack.tags else 0


def chance_to_break(own: int, parried: int, quality: int) -> int:
    """In 6."""
    if own <= 0 or parried < 3 * own:
        return 0
    return max(parried // own - 1 + quality, 0)


def risk_to(sheet: Sheet, attack: Attack, parried: int) -> int:
    """The chance in 6 that this breaks. A limb does not."""
    if not (parried and attack.hands) or attack.unarmed:
        return 0
    return chance_to_break(weight_of(sheet, attack), parried, quality_of(attack))
