"""Fighting from the saddle (B396-398)."""

import re
from typing import Literal

from rules.character.sheet import Attack, Sheet
from rules.core.dice import MAX_DICE, Dice
from rules.damage.types import Damage, DamageType
from rules.gear.weapon_kinds import names_a_lance

# Either saddle has stirrups.
Tack = Literal["bareback", "saddle", "war_saddle"]
# How he leans to attack: `turned` in the saddle, or `hanging` off the side.
Lean = Literal["turned", "hanging"]

LEANS: dict[Lean, int] = {"turned": -4, "hanging": -6}
SURE_SEAT = 12
FROM_DX, FROM_ANIMAL_HANDLING = -5, -3  # B217
STUNNED, PER_YARD_OF_KNOCKBACK, WAR_SADDLE, LEAP_WITHOUT_STIRRUPS = -4, -4, 1, -3
HEIGHT, FALL = 1, 2  # yards
AT_SPEED, TO_HIT_AT_SPEED, DAMAGE_AT_SPEED = 7, -1, 1
SNAPS_ABOVE = 15
IN_A_ROW = 3  # rolls that calm a spooked mount, or that lose it
ANIMAL_IQ = 5  # the most

_BLUNT = re.compile(r"\b(blunt(ed)?|jousting|tournament|tourney|practice)\b", re.IGNORECASE)
_WAR_SADDLE = re.compile(r"\bwar saddle\b|\bsaddle(, | \()war\b", re.IGNORECASE)


def defense_penalty(riding: int) -> int:
    return min(riding - SURE_SEAT, 0)


def shooting_penalty(weapon_skill: int, riding: int) -> int:
    """He shoots at the lower of the two."""
    return min(riding - weapon_skill, 0)


def is_a_lance(attack: Attack) -> bool:
    is_thrust = attack.hands > 0 and not (attack.is_ranged or attack.swung or attack.block)
    return is_thrust and (attack.skill == "Lance" or names_a_lance(attack.weapon))


def is_blunt(lance: Attack, damage: Damage) -> bool:
    return damage.type == DamageType.CRUSHING or _BLUNT.search(lance.label) is not None


def lance_dice(mount_st: int, yards: int) -> Dice | None:
    """None if the mount is too slow for a whole die."""
    number = min(mount_st * yards // 100, MAX_DICE)
    return Dice(number, 3) if number else None


def has_a_war_saddle(sheet: Sheet) -> bool:
    owned = (each for each in sheet.items if each.quantity and each.state != "dropped")
    return any(_WAR_SADDLE.search(each.name) for each in owned)
