"""Which of a character's items his weapons shoot. Sheets say so only in their names."""

import re
from collections.abc import Iterable
from functools import lru_cache

from rules.character.items import Item, unnumbered
from rules.character.sheet import Attack
from rules.gear.weapons import profile_of

_MISSILES = {
    "Bow": "arrows?|flechas?",
    "Crossbow": "bolts?|quarrels?|virotes?",
    "Blowpipe": "darts?",
    "Sling": "sling (bullet|stone)s?",
}
_ANY_MISSILE = re.compile("|".join(_MISSILES.values()), re.I)
_LOADS = re.compile(r"\b(magazines?|mags?|clips?|speedloaders?|drums?)\b|\(ammunition\)", re.I)
_ROUNDS = re.compile(r"\b(ammo|ammunition|rounds?|cartridges?|bullets?|shells?)\b", re.I)
_HOLDERS = re.compile(r"\b(quiver|case|pouch|holster|belt|box|bandolier|cutters?|aljava)\b", re.I)
_CALIBER = re.compile(r"(?<![0-9])(\.[0-9]{2,3}|[0-9.]{1,5}(?=\s?mm|x[0-9])|[0-9]{2}G)(?![0-9])")
_MOST_KINDS = 200


def stock_in(items: Iterable[Item]) -> list[Item]:
    """Those that some weapon might shoot."""
    return [
        item
        for item in items
        if any(each.search(item.name) for each in (_LOADS, _ROUNDS, _ANY_MISSILE))
        and not _HOLDERS.search(item.name)
    ][:_MOST_KINDS]


def rounds_in(item: Item, attack: Attack) -> int:
    """How many of its shots each of these is."""
    magazine, name = profile_of(attack).magazine, unnumbered(item.name)
    shoots = attack.hands and attack.delivery in ("missile", "shot") and name != attack.weapon
    if not (magazine and shoots and _fits(name, attack)):
        return 0
    return magazine if _LOADS.search(name) else 1


def spare_rounds(attack: Attack, stock: list[Item]) -> int | None:
    """None for a weapon with no ammunition listed, which never runs out of reloads."""
    counts = [
        rounds * item.quantity * item.is_on_him
        for item in stock
        if (rounds := rounds_in(item, attack))
    ]
    return sum(counts) if counts else None


@lru_cache(maxsize=1024)
def _calibers(name: str) -> frozenset[str]:
    return frozenset(_CALIBER.findall(name))


def _fits(name: str, attack: Attack) -> bool:
    if attack.skill in _MISSILES:
        return bool(re.search(rf"\b({_MISSILES[attack.skill]})\b", name, re.I))
    calibers = _calibers(name) & _calibers(attack.weapon)
    suits = calibers or attack.weapon.lower() in name.lower()
    return bool(suits and (_LOADS.search(name) or _ROUNDS.search(name)))
