"""Items that are added, changed and removed by hand."""

from msgspec.structs import replace

from combat.engine.core.commands import given
from combat.engine.core.refusal import Refusal
from combat.engine.core.steps import Steps
from combat.engine.features.gear import dropping
from combat.engine.features.gear.commands import AddItem, EditItem, GearEdit, Protection, RemoveItem
from combat.engine.features.gear.events import GearChange, GearChanged
from combat.engine.features.gear.ground import dropped_by, where
from combat.engine.features.gear.inventory import items_now, require_item
from combat.engine.features.gear.outfits import change_items, refit, swapped
from combat.engine.features.party.resources import count_of
from combat.engine.features.sheets.armor_edits import require_places
from combat.engine.features.sheets.editing import editable, sharing
from combat.engine.secrecy.audiences import privately
from combat.engine.table import Table
from rules.character.items import Item, Layer
from rules.character.resources import Resource
from rules.character.sheet import Sheet
from rules.core.message import msg
from rules.gear.consumables import Potion, named, stocked_as_listed
from rules.gear.containers import restated
from rules.gear.outfit import all_attacks, armed, outfitted
from rules.gear.typed_gear import nameless_shield


def edit(table: Table, command: GearEdit) -> Steps:
    for each in sharing(table, editable(table, command.character)):
        if isinstance(command, RemoveItem):
            _remove(table, each.id, require_item(table, each.id, command.item))
        elif isinstance(command, AddItem):
            _add(table, each.id, command)
        else:
            _change(table, each.id, command)
    if not table.entries:
        raise Refusal("no_change", msg("gear.no_change"))
    return ()


def _tell(table: Table, id: int, change: GearChange, item: Item) -> None:
    table.emit(GearChanged(id, change, item.name, item.quantity), id, audience=privately(table, id))


def _add(table: Table, id: int, command: AddItem) -> None:
    typed = nameless_shield(table.sheet(id))
    if typed and command.db and typed.source == command.name.strip():  # he is holding it already
        item = replace(_as_typed(table, id, Item(typed.source), command), state="equipped")
    else:
        item = stocked_as_listed(_as_typed(table, id, Item(""), command))
    _tell(table, id, "added", item)
    change_items(table, id, [item])


def _as_typed(table: Table, id: int, old: Item, command: AddItem | EditItem) -> Item:
    require_known_use(command.works_as)
    typed = given(command, "item", "armor") | {"name": (command.name or old.name).strip()}
    if command.armor:
        require_places(table, id, command.armor.locations, command.armor.dr_against)
        typed["armor"] = layers_of(command.armor)
    item = replace(old, **typed)
    if item.name != old.name and any(each.name == item.name for each in items_now(table, id)):
        raise Refusal(
            "same_name", msg("gear.same_name", name=table[id].name, item=item.name), "name"
        )
    return item


def require_known_use(name: str | None) -> None:
    if name and named(name) in (None, Potion(None)):
        raise Refusal("unknown_item", msg("gear.unknown_use", name=name), "works_as")


def layers_of(armor: Protection) -> tuple[Layer, ...]:
    if not (armor.dr or armor.dr_against):
        return ()
    if not armor.locations:
        raise Refusal("unknown_location", msg("gear.no_locations"), "locations")
    return tuple(Layer(each, armor.dr, armor.dr_against) for each in dict.fromkeys(armor.locations))


def _change(table: Table, id: int, command: EditItem) -> None:
    old = require_item(table, id, command.item)
    new = _as_typed(table, id, old, command)
    if new != old:
        _tell(table, id, "edited", new)
        items = items_now(table, id)
        _, *contents = restated(items, old, new.state, hurried=False)
        items = swapped(items, [replace(new, name=old.name), *contents])
        sheet = renamed(outfitted(table.sheet(id), items), old.name, new.name)
        fallen = where(table, id, old.name)
        refit(table, id, replace(sheet, resources=_counters(table, id, old.name, new.name)))
        if fallen and new.name != old.name and new.name in dropped_by(table, id):
            dropping.rename(table, fallen, new.name)


def _counters(table: Table, id: int, old: str, new: str) -> tuple[Resource, ...]:
    """An item's counter is renamed with it, and keeps what is left in it."""
    counters = table.sheet(id).resources
    if old == new:
        return counters
    if {old, new} <= {each.name for each in counters}:
        raise Refusal(
            "same_name", msg("gear.same_counter", name=table[id].name, counter=new), "name"
        )
    return tuple(
        replace(each, name=new, count=count_of(table, id, each)) if each.name == old else each
        for each in counters
    )


def renamed(sheet: Sheet, old: str, new: str) -> Sheet:
    """Its attacks keep their own names, which their grips and magazines go by."""
    names = {old: new}
    items = tuple(
        replace(
            each, name=names.get(each.name, each.name), inside=names.get(each.inside, each.inside)
        )
        for each in sheet.items
    )
    attacks = (replace(each, item=names.get(each.item, each.item)) for each in all_attacks(sheet))
    return armed(replace(sheet, items=items), attacks)


def _remove(table: Table, id: int, item: Item) -> None:
    _tell(table, id, "removed", item)
    sheet = table.sheet(id)
    left = (
        replace(each, inside=item.inside) if each.inside == item.name else each
        for each in items_now(table, id)
        if each != item
    )
    resources = tuple(each for each in sheet.resources if each.name != item.name)
    refit(table, id, outfitted(replace(sheet, resources=resources), left))
