"""Striking at a weapon, to break it or to knock it away (B400-401)."""

import re
from typing import Literal

from rules.character.sheet import Attack

AtWeapon = Literal["disarm", "break"]
Size = Literal["small", "medium", "long"]

TO_HIT: dict[Size, int] = {"small": -5, "medium": -4, "long": -3}
TO_DISARM = -2  # but not with a fencing weapon
MADE_TO_DISARM = 2
TWO_HANDED_GRIP = 2
FLIES_YARDS = 1

_CATCHING = re.compile(r"\b(jitte|jutte|sai|whip)\b", re.I)
_SHORT_GUN = re.compile(r"\b(carbine|smg|sub-?machine|sawed|sawn)", re.I)


def size_of_weapon(weapon: Attack, longest_reach: int) -> Size:
    """What shoots goes by its kind, and anything else by its reach."""
    if weapon.delivery in ("melee", "thrown"):
        return "small" if longest_reach == 0 else "medium" if longest_reach == 1 else "long"
    if weapon.hands < 2:
        return "small"
    return "medium" if _SHORT_GUN.search(f"{weapon.weapon} {weapon.specialty}") else "long"


def is_made_to_disarm(attack: Attack) -> bool:
    return bool(_CATCHING.search(attack.skill or attack.weapon))


def grip_after(margin: int) -> Literal["dropped", "unready", "ready"]:
    """`margin` is the attacker's, in the Quick Contest."""
    return "dropped" if margin > 0 else "unready" if margin > -3 else "ready"
