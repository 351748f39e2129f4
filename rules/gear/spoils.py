"""What can be taken from someone, and what it is worth where nobody has said."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rules.catalog import entries
from rules.catalog.names import plain
from rules.catalog.weapons import weapons_named
from rules.character.items import Item, unnumbered
from rules.character.sheet import Sheet
from rules.damage.body_plans import bare
from rules.gear.outfit import attacks_of
from rules.gear.typed_gear import is_typed

_OF_THE_BODY = re.compile(
    r"\b(?:natural|innate|unarmed|hide|skin|scales?|fur|carapace|shell|chitin|bark|bite|teeth|fangs?"
    r"|beak|claws?|talons?|fists?|punch|kick|hoof|hooves|horns?|tusks?|antlers?|tail|tongue"
    r"|tentacles?|pincers?|mandibles?|sting(?:er)?|spines?|quills?|wings?|breath|gaze|touch)\b"
    r"(?! (?:armou?r|shield|cloak|mail|bow|helm|boots|gloves))",
    re.I,
)
_BARE = ("", "Brawling", "Boxing", "Karate", "Innate Attack")

# Whom an item belongs to while it is nobody's.
ANYONE = Sheet(
    name="Stash", st=10, dx=10, iq=10, ht=10, will=10, per=10, hp=10, fp=10, basic_speed=5,
    basic_move=5, dodge=8, thrust="1d-2", swing="1d", body=bare("humanoid"),
)  # fmt: skip


class Price(Struct, frozen=True, forbid_unknown_fields=True):
    pounds: float
    value: float
    db: int = 0


def _key(name: str) -> str:
    return plain(unnumbered(name).partition("(")[0]).replace(" ", "")


@cache
def _prices() -> dict[str, Price]:
    listed = msgspec.convert(entries.tables("prices.toml"), dict[str, Price])
    return {_key(name): price for name, price in listed.items()}


def priced(sheet: Sheet, item: Item) -> Item:
    """A weapon that is known only by its attack weighs and costs what the book says."""
    price = _prices().get(_key(item.name)) if is_typed(sheet) else None
    if price is None:
        return item
    pounds, value = item.pounds or price.pounds, item.value or price.value
    return replace(item, pounds=pounds, value=value, db=item.db or price.db)


def lootable(sheet: Sheet, items: Iterable[Item]) -> Iterator[Item]:
    """Not a part of his body, nor a heading that only holds other rows."""
    listed, headings = {each.name for each in sheet.items}, {each.inside for each in sheet.items}
    for item in items:
        if not item.quantity:
            continue
        if item.pounds or item.value:
            yield item
        elif item.name in headings or _OF_THE_BODY.search(item.name):
            continue
        elif item.name in listed or _is_a_weapon(sheet, item):
            yield item


def _is_a_weapon(sheet: Sheet, item: Item) -> bool:
    if set(weapons_named(item.name)) - {"weapon:unarmed"} or _key(item.name) in _prices():
        return True
    attacks = attacks_of(sheet, item)
    return any(each.skill not in _BARE or each.block or each.fuse for each in attacks)
