"""Weapons and shields as objects, with a DR, HP and HT of their own (B287, B483-484)."""

import re
from typing import NamedTuple

from rules.character.items import Item
from rules.character.per_sheet import per_sheet
from rules.character.sheet import Attack, Sheet
from rules.damage.multipliers import Tolerance
from rules.damage.objects import MATERIAL_DR, Material, object_hp, object_ht
from rules.elements.facts import facts
from rules.fighting.disarming import Size, size_of_weapon
from rules.gear.outfit import attacks_of, items_of
from rules.gear.prices import usual_pounds
from rules.gear.reach import reach_of
from rules.gear.weapon_kinds import weapon_facts

FALLS_OFF_AT = 10  # multiples of a shield's HP below zero

_USUAL_POUNDS: dict[Size, int] = {"small": 1, "medium": 3, "long": 6}
_HEAVIER_PER_SM, _LARGEST = 1.5, 20
_BLADES = facts(
    "weapon:broadsword", "weapon:shortsword", "weapon:two_handed_sword", "weapon:rapier",
    "weapon:saber", "weapon:smallsword", "weapon:knife",
)  # fmt: skip
_WOODEN = re.compile(r"staff|club|baton|wood|\b(long|short|self)?bow\b|sling|whip|torch", re.I)
_SHIELDS = {1: (6, 30), 2: (7, 40), 3: (9, 60)}  # by DB
_LIGHT_SHIELD, _LIGHT_CLOAK, _HEAVY_CLOAK = (5, 20), (1, 3), (1, 5)
_STATED = re.compile(r"\bDR ?([0-9]{1,4})[,;/ ]{1,3}HP ?([1-9][0-9]{0,4})\b", re.I)


class Build(NamedTuple):
    dr: int
    hp: int
    tolerance: Tolerance = Tolerance.HOMOGENOUS

    @property
    def ht(self) -> int:
        return object_ht(self.tolerance == Tolerance.HOMOGENOUS)


@per_sheet
def _items(sheet: Sheet) -> dict[str, Item]:
    return {each.name: each for each in items_of(sheet)}


def item_of(sheet: Sheet, attack: Attack) -> Item | None:
    return _items(sheet).get(attack.source) if attack.source else None


def pounds_of(sheet: Sheet, attack: Attack) -> float:
    """As his gear has it, or else as the book has one of that name and his size. 0 is unknown."""
    item = item_of(sheet, attack)
    if stated := (item and item.pounds) or attack.pounds:
        return stated
    return usual_pounds(attack.weapon) * _HEAVIER_PER_SM ** min(max(sheet.sm, 0), _LARGEST)


def size_of(sheet: Sheet, item: Item) -> Size:
    """A gun's butt does not make it a club."""
    uses = attacks_of(sheet, item)
    shooting = (each for each in uses if each.delivery in ("shot", "missile"))
    reaches = (reach_of(each, sheet).longest for each in uses if not each.is_ranged)
    return size_of_weapon(next(shooting, uses[0]), max(reaches, default=0))


def build_of(sheet: Sheet, item: Item) -> Build | None:
    """None if it is neither a weapon nor a shield. Its notes may say "DR 8, HP 45"."""
    uses = attacks_of(sheet, item)
    if not (item.db or any(each.hands for each in uses)):
        return None
    is_a_gun = any(each.delivery == "shot" for each in uses) and not item.db
    tolerance = Tolerance.UNLIVING if is_a_gun else Tolerance.HOMOGENOUS
    if stated := _STATED.search(item.notes):
        return Build(int(stated[1]), int(stated[2]), tolerance)
    if item.db:
        return Build(*_shield(item))
    pounds = item.pounds or pounds_of(sheet, uses[0]) or _USUAL_POUNDS[size_of(sheet, item)]
    material = "gun" if is_a_gun else _material(item, uses[0])
    return Build(MATERIAL_DR[material], object_hp(round(100 * pounds), not is_a_gun), tolerance)


def _shield(item: Item) -> tuple[int, int]:
    name = item.name.casefold()
    if "cloak" in name or "cape" in name:
        return _LIGHT_CLOAK if item.db == 1 else _HEAVY_CLOAK
    return _LIGHT_SHIELD if item.db == 1 and "light" in name else _SHIELDS[min(max(item.db, 1), 3)]


def _material(item: Item, attack: Attack) -> Material:
    """A head on a haft has the DR of a gun."""
    if _WOODEN.search(item.name):
        return "wood"
    return "metal" if weapon_facts(attack) & _BLADES or "sword" in item.name.casefold() else "gun"


def strikes_the_shield(margin: int, db: int) -> bool:
    """A defense that worked only thanks to its DB (B484)."""
    return margin < db


def strikes_the_shield_arm(die: int) -> bool:
    """Of what goes through. Otherwise it lands where it was aimed."""
    return die <= 2
