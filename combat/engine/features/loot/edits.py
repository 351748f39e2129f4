"""What the GM adds to the stash, changes and removes."""

from msgspec.structs import replace

from combat.engine.core.audience import GM_ONLY
from combat.engine.core.commands import given
from combat.engine.core.events import SheetRecorded
from combat.engine.core.limits import require_room_on
from combat.engine.core.refusal import Refusal
from combat.engine.features.gear.item_edits import layers_of, renamed, require_known_use
from combat.engine.features.loot import lots
from combat.engine.features.loot.commands import AddLoot, EditLoot, ImportLoot, RemoveLoot
from combat.engine.features.loot.events import LootChange
from combat.engine.table import Table
from combat.engine.values.loot import Lot
from rules.character.items import Item
from rules.character.sheet import Sheet
from rules.core.message import msg
from rules.damage.types import ABBREVIATIONS
from rules.gear.outfit import all_attacks, armed
from rules.gear.spoils import ANYONE, as_in_the_book


def add(table: Table, command: AddLoot) -> None:
    item = as_in_the_book(_as_typed(Item(""), command))
    _add_all(table, replace(ANYONE, items=(item,)))


def import_list(table: Table, command: ImportLoot) -> None:
    require_room_on(command.sheet)
    if not any(each.quantity for each in command.sheet.items):
        raise Refusal("no_change", msg("loot.empty_list"), "file")
    _add_all(table, command.sheet)


def _add_all(table: Table, sheet: Sheet) -> None:
    seq = table.emit(SheetRecorded(sheet), audience=GM_ONLY)
    charges = {each.name: each.count for each in sheet.resources}
    added = [
        Lot(0, seq, each.name, each.quantity, charges=charges.get(each.name))
        for each in sheet.items
        if each.quantity
    ]
    lots.tell(table, "added", added)
    lots.store(table, added)


def _as_typed(old: Item, command: AddLoot | EditLoot) -> Item:
    require_known_use(command.works_as)
    typed = given(command, "lot", "armor") | {"name": (command.name or old.name).strip()}
    if command.armor:
        typed["armor"] = layers_of(command.armor)
        for kind in command.armor.dr_against.keys() - set(ABBREVIATIONS):
            message = msg("sheets.unknown_damage_type", type=kind[:40])
            raise Refusal("bad_notation", message, "dr_against")
        for place in command.armor.locations:
            if not ANYONE.body.find(place):
                raise Refusal("unknown_location", msg("loot.no_place", place=place), "locations")
    return replace(old, **typed)


def edit(table: Table, command: EditLoot) -> None:
    lot = lots.require_lot(table, command.lot)
    old = lots.item_in(table, lot)
    new = _as_typed(old, command)
    if new == old:
        raise Refusal("no_change", msg("gear.no_change"))
    edited = replace(lot, quantity=new.quantity)
    if replace(new, quantity=old.quantity) != old:
        sheet = _only(lots.sheet_of(table, lot), replace(new, name=old.name), new.name)
        seq = table.emit(SheetRecorded(sheet), audience=GM_ONLY)
        private = lot.private and command.notes is None
        edited = replace(edited, sheet=seq, item=new.name, private=private)
    _change(table, "edited", edited, edited)


def _only(sheet: Sheet, item: Item, name: str) -> Sheet:
    """Its owner's figures, which its attacks were worked out from, and of his gear only this."""
    attacks = [
        replace(each, item=item.name) for each in all_attacks(sheet) if each.source == item.name
    ]
    counters = tuple(replace(each, name=name) for each in sheet.resources if each.name == item.name)
    sheet = replace(sheet, items=(item,), resources=counters, spells=(), warnings=())
    return renamed(armed(sheet, attacks), item.name, name)


def remove(table: Table, command: RemoveLoot) -> None:
    lot = lots.require_lot(table, command.lot)
    _change(table, "removed", lot, replace(lot, quantity=0))


def _change(table: Table, change: LootChange, told: Lot, stored: Lot) -> None:
    lots.tell(table, change, [told])
    lots.store(table, changed=[stored])
