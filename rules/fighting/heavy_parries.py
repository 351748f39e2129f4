"""Parrying a heavy weapon (B376). Weights are in hundredths of a pound, and 0 is unknown."""

import re

from rules.character.sheet import Attack, Sheet
from rules.fighting.arms import pounds_of
from rules.gear.outfit import lift_of
from rules.gear.prices import is_of_the_body

SURE_TO_BREAK = 6  # with a chance above this, the weapon does not even stop the blow

_A_SLAM = re.compile(r"\bslam\b", re.I)
_SOLID = re.compile(r"[^,;]{0,30} (cr|cut|imp|pi)")


def _is_a_limb(sheet: Sheet, attack: Attack) -> bool:
    """A tail counts as a weapon, and a typed claw as held, but both are a part of him."""
    if attack.unarmed or "bite" in attack.tags:
        return True
    if pounds_of(sheet, attack) or attack.is_ranged or attack.manner:
        return False
    return is_of_the_body(attack.weapon) if attack.hands else bool(_SOLID.match(attack.damage))


def weight_of(sheet: Sheet, attack: Attack) -> int:
    if "slam" in attack.tags:
        return 100 * sheet.st
    if _is_a_limb(sheet, attack):
        return (100 if _A_SLAM.search(attack.label) else 10) * sheet.st
    return round(100 * pounds_of(sheet, attack))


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
    if not (parried and attack.hands) or _is_a_limb(sheet, attack):
        return 0
    return chance_to_break(weight_of(sheet, attack), parried, quality_of(attack))
