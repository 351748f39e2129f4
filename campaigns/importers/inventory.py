"""What an equipment list says of weight, shields and ammunition."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from campaigns.importers.text import number_in
from rules.sheet import Attack
from rules.weapons import profile_of

# The tools use the Basic Set's round metric conversions (B9).
_POUNDS = {"oz": 1 / 16, "tn": 2000, "t": 2000, "kg": 2, "g": 1 / 500}
_SHIELDS = {"large|tower": 3, "medium|heavy cloak|cloak, heavy": 2, "small|light|buckler|cloak": 1}
_MISSILES = {
    "Bow": "arrows?",
    "Crossbow": "bolts?|quarrels?",
    "Blowpipe": "darts?",
    "Sling": "sling (bullet|stone)s?",
}
_LOADS = re.compile(r"\b(magazines?|mags?|clips?|speedloaders?|drums?)\b|\(ammunition\)", re.I)
_ROUNDS = re.compile(r"\b(ammo|ammunition|rounds?|cartridges?|bullets?|shells?)\b", re.I)
_HOLDERS = re.compile(r"\b(quiver|case|pouch|holster|belt|box|bandolier|cutters?)\b", re.I)
_CALIBER = re.compile(r"(?<![0-9])(\.[0-9]{2,3}|[0-9.]{1,5}(?=\s?mm|x[0-9])|[0-9]{2}G)(?![0-9])")


class Item(NamedTuple):
    """Something that he carries."""

    name: str
    quantity: float = 1
    wording: str = ""


def pounds(weight: str, unit: str = "lb") -> float:
    written = re.search(r"[a-z#]+", weight.lower())
    return (number_in(weight) or 0) * _POUNDS.get(written[0] if written else unit, 1)


def shield_db(words: str) -> int:
    """As a shield's name or notes give it (B287)."""
    if stated := re.search(r"\bDB:? ?\+?([0-9])\b", words):
        return int(stated[1])
    return next((db for size, db in _SHIELDS.items() if re.search(size, words, re.I)), 0)


def with_spare_rounds(attacks: list[Attack], items: list[Item]) -> list[Attack]:
    """A weapon for which no ammunition is listed never runs out of reloads."""
    patterns = [_LOADS, _ROUNDS, re.compile("|".join(_MISSILES.values()), re.I)]
    stock = [
        item
        for item in items
        if any(each.search(item.name) for each in patterns) and not _HOLDERS.search(item.name)
    ][:200]
    return [replace(each, spare=_spare(each, stock)) for each in attacks]


def _spare(attack: Attack, stock: list[Item]) -> int | None:
    magazine = profile_of(attack).magazine
    if not (magazine and attack.hands and attack.delivery in ("missile", "shot")):
        return None
    counts = [
        int(item.quantity) * (magazine if _LOADS.search(item.name) else 1)
        for item in stock
        if item.name != attack.weapon and _fits(item.name, attack)
    ]
    return max(sum(counts), 0) if counts else None


def _fits(name: str, attack: Attack) -> bool:
    if attack.skill in _MISSILES:
        return bool(re.search(rf"\b({_MISSILES[attack.skill]})\b", name, re.I))
    calibers = set(_CALIBER.findall(name)) & set(_CALIBER.findall(attack.weapon))
    suits = calibers or attack.weapon.lower() in name.lower()
    return bool(suits and (_LOADS.search(name) or _ROUNDS.search(name)))
