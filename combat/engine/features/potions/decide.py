"""Drinking a potion, or reading a scroll."""

from msgspec.structs import replace

from combat.engine.core.audience import GM_ONLY
from combat.engine.core.refusal import Refusal
from combat.engine.core.steps import Steps
from combat.engine.features.gear import decide as gear
from combat.engine.features.gear.commands import UseItem
from combat.engine.features.gear.inventory import require_item
from combat.engine.features.gear.outfits import change_items
from combat.engine.features.gear.plan import plan_gear
from combat.engine.features.loot.lots import gms_notes_on
from combat.engine.features.party import spending
from combat.engine.features.potions import plan as plans
from combat.engine.features.potions.events import PotionDrunk, PotionReadied, ScrollRead
from combat.engine.features.potions.steps import TakeDose
from combat.engine.features.sheets.editing import require_free
from combat.engine.features.spells import decide as spells
from combat.engine.features.traits.events import Reminded, Reminder
from combat.engine.features.turns import decide as turns
from combat.engine.features.turns.events import ManeuverTaken
from combat.engine.rolling import accept_dice
from combat.engine.secrecy.guards import require_own
from combat.engine.table import Table
from rules.character.items import Item
from rules.character.sheet import Spell
from rules.core.message import msg
from rules.damage.notation import read_roll
from rules.gear.consumables import Potion, PotionEntry, Scroll, consumable, support_of
from rules.gear.outfit import attacks_of


def use(table: Table, command: UseItem) -> Steps:
    id = require_own(table, command.character, "character").id
    item = require_item(table, id, command.item)
    it = consumable(item)
    if isinstance(it, Potion) and (it.entry or not attacks_of(table.sheet(id), item)):
        return _drink(table, command, it.entry)
    if isinstance(it, Scroll) and (spell := plans.spell_on(table, id, it)):
        return _read(table, command, it, spell)
    steps = gear.handle(table, command)
    if it:
        _remind(table, id, item)
    return steps


def _drink(table: Table, command: UseItem, potion: PotionEntry | None) -> Steps:
    turns.require_unspent(table, command.turn)
    plan, id = plans.plan_drink(table, command), command.character
    item, drinker = plan.item, plan.drinker
    table.enforce(id, plan.objections)
    require_free(table, id)
    accept_dice(table, command.dice, id)
    if potion and (dice := read_roll(potion.dice).dice.number):
        table.dice.vet("chance", dice)
    if table.is_fighting(id):
        table.emit(ManeuverTaken(id, "ready", interrupts=table[id].turn.maneuver == "wait"), id)
    if plan.readies < plan.needed:
        table.emit(PotionReadied(id, item.name, plan.readies, plan.needed), id)
        return ()
    to = None if drinker == id else drinker
    table.emit(PotionDrunk(id, item.name, command.count, to), id, to)
    _use_up(table, id, item, command.count)
    if potion is None or potion.is_partial or support_of(Potion(potion)) == "reminder":
        _remind(table, drinker, item, potion.page if potion else "")
    return (TakeDose(drinker, item.name, potion),) * command.count if potion else ()


def _read(table: Table, command: UseItem, scroll: Scroll, spell: Spell) -> Steps:
    id, item = command.character, plan_gear(table, command).item
    if command.count > 1:
        raise Refusal("too_many", msg("potions.one_at_a_time"), "count")
    reading = plans.plan_reading(table, command, item, scroll, spell)
    table.enforce(id, reading.objections)
    require_free(table, id)
    table.emit(ScrollRead(id, item.name), id)
    _use_up(table, id, item, 1)
    return spells.cast(table, reading.cast, reading.script)


def _use_up(table: Table, id: int, item: Item, count: int) -> None:
    if counter := plans.counter_of(table, id, item):
        spending.change(table, id, counter, -count)
    else:
        change_items(table, id, [replace(item, quantity=item.quantity - count)])


def _remind(table: Table, id: int, item: Item, page: str = "") -> None:
    """In its file's words, though the players were never given them."""
    reminder = Reminder(item.name, item.notes or gms_notes_on(table, item.name), page)
    table.emit(Reminded(id, "begins", (reminder,), ()), id, audience=GM_ONLY)
