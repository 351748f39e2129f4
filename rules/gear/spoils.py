"""What can be taken from someone, and what it is worth where nobody has said."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from rules.catalog.weapons import weapons_named
from rules.character.items import Item
from rules.character.sheet import Sheet
from rules.damage.body_plans import bare
from rules.gear.consumables import stocked_as_listed
from rules.gear.outfit import attacks_of
from rules.gear.prices import is_of_the_body, price_of
from rules.gear.typed_gear import is_typed

_BARE = ("", "Brawling", "Boxing", "Karate", "Innate Attack")

# Whom an item belongs to while it is nobody's.
ANYONE = Sheet(
    name="Stash", st=10, dx=10, iq=10, ht=10, will=10, per=10, hp=10, fp=10, basic_speed=5,
    basic_move=5, dodge=8, thrust="1d-2", swing="1d", body=bare("humanoid"),
)  # fmt: skip


def priced(sheet: Sheet, item: Item) -> Item:
    """A file's figures stand, even if they are 0."""
    return as_in_the_book(item) if is_typed(sheet) else item


def as_in_the_book(item: Item) -> Item:
    """A weapon or a potion that is typed in with no weight or value has the usual one."""
    price = price_of(item.name)
    if price is None:
        return stocked_as_listed(item)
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
        elif item.name in headings or is_of_the_body(item.name):
            continue
        elif item.name in listed or _is_a_weapon(sheet, item):
            yield item


def _is_a_weapon(sheet: Sheet, item: Item) -> bool:
    if set(weapons_named(item.name)) - {"weapon:unarmed"} or price_of(item.name):
        return True
    attacks = attacks_of(sheet, item)
    return any(each.skill not in _BARE or each.block or each.fuse for each in attacks)
