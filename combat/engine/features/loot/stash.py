"""Taking from the stash or the spoils, putting in, and sharing out."""

from collections.abc import Iterator

from msgspec.structs import replace

from combat.engine.core.refusal import Refusal
from combat.engine.core.scene import Scene
from combat.engine.features.gear import handovers
from combat.engine.features.gear.inventory import items_now, require_item
from combat.engine.features.gear.plan import objections_to_taking
from combat.engine.features.loot import lots
from combat.engine.features.loot.commands import ShareOut, StashItem, TakeLoot
from combat.engine.features.loot.events import LootChange
from combat.engine.features.sheets.editing import require_free
from combat.engine.secrecy.guards import require_all_known, require_own
from combat.engine.table import Table
from combat.engine.values.fighting import Magazine
from combat.engine.values.loot import Lot
from rules.character.items import portion, unnumbered
from rules.character.sheet import Sheet
from rules.core.message import msg
from rules.gear.consumables import without_notes
from rules.gear.outfit import all_attacks


def objections_to_looting(scene: Scene, id: int) -> Iterator[Refusal]:
    if scene.is_fighting(id):
        yield Refusal("in_a_fight", msg("loot.in_a_fight", name=scene[id].name), "character")


def take(table: Table, command: TakeLoot) -> None:
    id = require_own(table, command.character, "character").id
    lot = lots.require_lot(table, command.lot)
    number = command.count or lot.quantity
    if number > lot.quantity:
        raise _too_few(lot, "count")
    table.enforce(id, objections_to_looting(table, id))
    _deal(table, lot, [id], number, "taken")


def share_out(table: Table, command: ShareOut) -> None:
    lot = lots.require_lot(table, command.lot)
    ids = require_all_known(table, command.characters, "characters")
    if not (share := lot.quantity // len(ids)):
        raise _too_few(lot, "characters")
    for id in ids:
        table.enforce(id, objections_to_looting(table, id))
        table.enforce(id, objections_to_taking(table, id, share * lots.item_in(table, lot).pounds))
    _deal(table, lot, ids, share, "shared")


def _too_few(lot: Lot, field: str) -> Refusal:
    message = msg("loot.too_few", count=lot.quantity, item=unnumbered(lot.item))
    return Refusal("too_few", message, field)


def _deal(table: Table, lot: Lot, ids: list[int], number: int, change: LootChange) -> None:
    giver, item = lots.sheet_of(table, lot), lots.item_in(table, lot)
    if lot.private:
        giver, item = _without_notes(giver), without_notes(item)
    left, kept = lot.quantity, handovers.Condition(lot.load or Magazine(), lot.jam)
    for id in ids:
        left -= number
        counters = {
            each.name: replace(each, count=lot.charges)
            for each in giver.resources
            if each.name == lot.item and lot.charges is not None and not left
        }
        pile = "stash" if table.is_players(id) else lot.pile  # what is unfound stays a secret
        lots.tell(table, change, [replace(lot, quantity=number, pile=pile)], id)
        share = [replace(item, quantity=number)]
        handovers.receive(table, id, giver, share, counters, lambda _: kept)
    lots.store(table, changed=[replace(lot, quantity=left)])


def _without_notes(sheet: Sheet) -> Sheet:
    return replace(
        sheet,
        attacks=tuple(replace(each, notes="") for each in sheet.attacks),
        stowed=tuple(replace(each, notes="") for each in sheet.stowed),
    )


def put(table: Table, command: StashItem) -> None:
    id = require_own(table, command.character, "character").id
    item = require_item(table, id, command.item)
    number = command.count or item.quantity
    if not item.quantity:
        raise Refusal("too_few", msg("gear.none_left", item=item.name), "item")
    if number > item.quantity:
        message = msg("gear.too_few", name=table[id].name, count=item.quantity, item=item.name)
        raise Refusal("too_few", message, "count")
    moved = [each for each in portion(items_now(table, id), item, number) if each.quantity]
    table.enforce(id, objections_to_looting(table, id))
    table.enforce(id, _objections_to_the_broken(table, id, {each.name for each in moved}))
    require_free(table, id)
    stashed = [lots.lot_from(table, id, each, "stash", number == item.quantity) for each in moved]
    lots.tell(table, "stashed", stashed, id)
    lots.store(table, stashed)
    handovers.part_with(table, id, moved)


def _objections_to_the_broken(scene: Scene, id: int, names: set[str]) -> Iterator[Refusal]:
    """It would come out whole."""
    for attack in all_attacks(scene.sheet(id)):
        if attack.source in names and scene[id].weapons.get(attack.weapon) == "broken":
            yield Refusal("bad_state", msg("loot.broken", item=attack.source), "item")
            return
