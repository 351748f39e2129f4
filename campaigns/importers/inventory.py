"""What an equipment list says of weight, shields and things with charges."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from msgspec import json

from campaigns.importers.text import number_in, one_line
from rules.catalog.trait import Trait
from rules.character.items import MAX_QUANTITY, MAX_VALUE, Item, numbered, unnumbered
from rules.character.resources import Resource
from rules.character.sheet_limits import vet_amounts
from rules.damage.effects import DAY, MINUTE

# The tools use the Basic Set's round metric conversions (B9).
_POUNDS = {"oz": 1 / 16, "tn": 2000, "t": 2000, "kg": 2, "g": 1 / 500}
_SHIELDS = {"large|tower": 3, "medium|heavy cloak|cloak, heavy": 2, "small|light|buckler|cloak": 1}
_POWER_ITEM = re.compile(r"\b(?:power ?stone|mana ?stone|power item)\b", re.I)
_CAPACITY = re.compile(
    r"\b([0-9]{1,3})[- ]?(?:FP|points?|pts?|energy)\b"
    r"|(?:stone|power item)\W{1,3}(?:capacity\W{1,3})?([0-9]{1,3})\b",
    re.I,
)
_RESERVE = re.compile(r"Energy Reserve\b|ER\b")
_MOST_COUNT = 100_000


class Inventory:
    """A file's items and counters, each under a name of its own."""

    def __init__(self) -> None:
        self.items: dict[str, Item] = {}
        self.counters: dict[str, Resource] = {}
        self._namesakes: Counter[str] = Counter()
        self._untried: dict[str, Iterator[str]] = {}
        self._bytes = 0

    def add(
        self,
        name: str,
        quantity: float,
        weight: float,
        notes: str = "",
        value: float = 0,
        **more: Any,
    ) -> str:
        """`weight` is for them all, and `value` for one. A pint and a half counts as one."""
        name = one_line(name)[:100].strip() or "Unnamed"
        self._namesakes[name] += 1
        if name in self.items:
            name = f"{name} #{self._namesakes[name]}"
        if name in self.items:
            untried = self._untried.setdefault(unnumbered(name), numbered(name))
            name = next(each for each in untried if each not in self.items)
        count = min(max(int(quantity), int(quantity > 0)), MAX_QUANTITY)
        each = round(max(weight, 0) / max(count, 1), 6)
        value = round(min(max(value * (quantity / count if count else 1), 0), MAX_VALUE), 4)
        notes = one_line(notes)[:1000]
        self.items[name] = Item(name, count, each, notes=notes, value=value, **more)
        self._require_room_for(self.items[name])
        return name

    def _require_room_for(self, item: Item) -> None:
        """One bonus may reach every skill, and one piece of armor every location."""
        self._bytes += sum(len(json.encode(each)) for each in (*item.armor, *item.bonuses))
        vet_amounts({"kilobytes": self._bytes // 1024})

    def charge(self, name: str, left: int | None = None, most: int = 0) -> None:
        """Gives the item a counter if it has uses, or if its words say what energy it holds."""
        item = self.items[name]
        words = f"{item.name} {item.notes}"
        kind = _POWER_ITEM.search(words)
        if kind and most <= 0 and (stated := _CAPACITY.search(words)):
            left, most = None, int(stated[1] or stated[2])
        recharges = kind and kind[0].lower().replace(" ", "") == "powerstone"
        if item.quantity:
            self._count(name, left, most, bool(kind), DAY if recharges else None)

    def pool(self, name: str, left: int | None, most: int) -> None:
        """An Energy Reserve comes back at a point every ten minutes, resting or not."""
        is_reserve = bool(_RESERVE.match(name))
        self._count(one_line(name)[:100], left, most, is_reserve, 10 * MINUTE * is_reserve or None)

    def _count(
        self, name: str, left: int | None, most: int, energy: bool, every: int | None
    ) -> None:
        most = min(most, _MOST_COUNT)
        if name and most > 0:
            count = most if left is None else min(max(left, 0), most)
            self.counters.setdefault(name, Resource(name, count, most, energy, every))

    def add_reserves(self, traits: tuple[Trait, ...]) -> None:
        """Unless the file tracks one as a pool, which the trait then only pays for."""
        if not any(_RESERVE.match(name) for name in self.counters):
            for trait in traits:
                if _RESERVE.match(trait.name):
                    self.pool(trait.name, None, trait.level)


def pounds(weight: str, unit: str = "lb") -> float:
    written = re.search(r"[a-z#]+", weight.lower())
    return (number_in(weight) or 0) * _POUNDS.get(written[0] if written else unit, 1)


def dollars(price: str) -> float:
    """ "$1,200", or "$3K". A formula is worth nothing."""
    found = re.fullmatch(r"\$? ?([0-9.,]{1,30}) ?(k|m)?(?: ?\$|/.*| [a-z ]*)?", price.strip(), re.I)
    if found is None:
        return 0
    return (number_in(found[1]) or 0) * {"k": 10**3, "m": 10**6}.get((found[2] or "").lower(), 1)


def shield_db(words: str) -> int:
    """As a shield's name or notes give it (B287)."""
    if stated := re.search(r"\bDB:? ?\+?([0-9])\b", words):
        return int(stated[1])
    return next((db for size, db in _SHIELDS.items() if re.search(size, words, re.I)), 0)
