"""Making a weapon or a shield whole again."""

from msgspec.structs import replace

from combat.engine.core.refusal import Refusal
from combat.engine.core.steps import Steps
from combat.engine.features.arms import wear
from combat.engine.features.arms.commands import MendItem
from combat.engine.features.arms.events import ItemMended
from combat.engine.features.arms.preview import objection_to_mending, wear_of
from combat.engine.features.arms.steps import ClearJam
from combat.engine.features.gear.inventory import require_item
from combat.engine.features.sheets.editing import require_free
from combat.engine.rolling import accept_dice
from combat.engine.secrecy.audiences import privately
from combat.engine.secrecy.guards import require_own
from combat.engine.table import Table
from rules.core.message import Message, msg
from rules.gear.outfit import attacks_of, items_of


def mend(table: Table, command: MendItem) -> Steps:
    id = require_own(table, command.character, "character").id
    item, sheet = require_item(table, id, command.item), table.sheet(id)
    if not ((state := wear_of(table, id, item)) and state.mendable):
        raise Refusal("no_change", msg("arms.nothing_to_mend", item=item.name), "item")
    table.enforce(id, filter(None, [objection_to_mending(table, id)]))
    require_free(table, id)
    accept_dice(table, command.dice, id)
    uses = {each.weapon: each for each in attacks_of(sheet, item)}
    if state.takes_a_roll:
        if not item.is_in_use:
            raise Refusal("not_ready", msg("arms.equip_to_repair", item=item.name), "item")
        return tuple(ClearJam(id, uses[name].id) for name in uses if name in table[id].jams)
    told = None if table[id].kind == "pc" else privately(table, id)
    table.emit(ItemMended(id, item.name, tuple(uses)), id, audience=told)
    if item.hp_lost:
        listed = next(each for each in items_of(sheet) if each.name == item.name)
        wear.record(table, id, replace(listed, hp_lost=0))
    return ()


def request(table: Table, command: MendItem) -> Message:
    return msg("arms.request_mend", item=command.item)
