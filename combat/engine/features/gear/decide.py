"""Equipping, dropping, using up and handing over."""

from msgspec.structs import replace

from combat.engine.core.scene import Scene
from combat.engine.core.steps import Steps
from combat.engine.features.gear import handovers
from combat.engine.features.gear.commands import (
    DropItem,
    EquipItem,
    GearAct,
    HandOver,
    Loot,
    PickUpItem,
    UnequipItem,
    UseItem,
)
from combat.engine.features.gear.events import GearChange, GearChanged
from combat.engine.features.gear.ground import lodging_of, slipped_from
from combat.engine.features.gear.inventory import items_now, require_item
from combat.engine.features.gear.outfits import change_items, follow_grips, refit, swapped
from combat.engine.features.gear.plan import STATES, GearPlan, plan_gear, takes_a_turn
from combat.engine.features.sheets.editing import require_free
from combat.engine.features.turns import decide as turns
from combat.engine.features.turns.events import ManeuverTaken
from combat.engine.features.weapons import decide as weapons
from combat.engine.features.weapons import grips, in_hands
from combat.engine.secrecy.audiences import privately
from combat.engine.secrecy.guards import require_known
from combat.engine.table import Table
from rules.character.items import Item, free_name, unnumbered
from rules.character.sheet import Attack, Sheet
from rules.core.message import Message, Words, msg
from rules.gear.containers import restated
from rules.gear.outfit import attacks_of, outfitted
from rules.gear.spoils import as_in_the_book
from rules.gear.wielding import armed_by_name

_CHANGES: dict[type[GearAct], GearChange] = {
    EquipItem: "equipped",
    UnequipItem: "unequipped",
    DropItem: "dropped",
    PickUpItem: "picked_up",
    UseItem: "used",
}


def handle(table: Table, command: GearAct) -> Steps:
    turns.require_unspent(table, command.turn)
    plan, id = plan_gear(table, command), command.character
    table.enforce(id, plan.objections)
    require_free(table, id)
    if takes_a_turn(table, id, type(command)):
        table.emit(ManeuverTaken(id, "ready", interrupts=table[id].turn.maneuver == "wait"), id)
    held, had = in_hands.in_hand(table, id), in_hands.held_weapons(table, id)
    item, takes_in_hand = plan.item, _takes_in_hand(table, command, plan)
    if isinstance(command, HandOver):
        handovers.hand_over(table, id, command.to, item, plan.number)
    else:
        done = GearChanged(id, _CHANGES[type(command)], item.name, plan.number)
        table.emit(done, id, audience=None if table[id].kind == "pc" else privately(table, id))
        item = item if plan.owner == id else _taken(table, id, plan)
        if plan.owner == id or takes_in_hand:
            change_items(table, id, _changed(table, command, item, takes_in_hand))
    if table.is_fighting(id):
        _regrip(table, id, item, held, had, isinstance(command, DropItem))
    elif item.name not in slipped_from(table, id):
        return ()
    for attack in in_hands.held_weapons(table, id).values() if takes_in_hand else ():
        if attack.source == item.name and table[id].weapons.get(attack.weapon) != "broken":
            return weapons.ready(table, id, attack)
    follow_grips(table, id)
    return ()


def _takes_in_hand(table: Table, command: GearAct, plan: GearPlan) -> bool:
    if not isinstance(command, PickUpItem):
        return isinstance(command, EquipItem)
    id, item = command.character, plan.item
    is_held = item.db or any(each.hands for each in attacks_of(table.sheet(plan.owner), item))
    is_stuck = lodging_of(table, plan.owner, item.name) is not None
    snatches = (command.lying is not None or is_stuck) and table.is_fighting(id) and is_held
    return bool(snatches) or (plan.owner == id and item.state == "equipped")


def _taken(table: Table, id: int, plan: GearPlan) -> Item:
    """Someone else's, from the ground. He keeps the rest of a bundle, and need not fetch that."""
    owner, name = plan.owner, plan.item.name
    lodging = lodging_of(table, owner, name) if table.is_fighting(id) else None
    taken = require_item(table, id, handovers.transfer(table, owner, id, plan.item, plan.number))
    if lodging:  # the pull is his to make
        grips.lodge(table, id, attacks_of(table.sheet(id), taken)[0], lodging)
    left = [each for each in table.sheet(owner).attacks if each.source == name]
    if all(in_hands.shots_left(table, owner, each) != 0 for each in left):
        for attack in left:
            grips.set_weapon(table, owner, attack, "stowed")
    return taken


def _regrip(
    table: Table, id: int, item: Item, held: list[Attack], had: dict[str, Attack], fell: bool
) -> None:
    """For the weapons that went with the item, or came with it."""
    left = in_hands.held_weapons(table, id)
    for attack in held:
        if attack.weapon not in left and table[id].weapons[attack.weapon] != "stuck":
            grips.set_weapon(table, id, attack, "dropped" if fell else "stowed")
    for name, attack in left.items():
        came_inside = name not in had and attack.source != item.name
        if came_inside and table[id].weapons.get(name) in (None, "dropped"):
            grips.set_weapon(table, id, attack, "stowed")


def _changed(table: Table, command: GearAct, item: Item, equips: bool) -> list[Item]:
    id = command.character
    if isinstance(command, UseItem):
        return [replace(item, quantity=item.quantity - command.count)]
    state = "equipped" if equips else STATES[type(command)]
    return restated(items_now(table, id), item, state, table.is_fighting(id))


def request(scene: Scene, command: GearAct) -> Message:
    plan = plan_gear(scene, command)
    item: Words = plan.item.name
    if plan.number > 1:
        item = msg("gear.several", count=plan.number, item=item)
    match command:
        case EquipItem():
            return msg("gear.equip", item=item)
        case UnequipItem():
            return msg("gear.unequip", item=item)
        case DropItem():
            return msg("gear.drop", item=item)
        case PickUpItem():
            return msg("gear.pick_up", item=item)
        case HandOver():
            return msg("gear.hand_over", item=item, name=scene[command.to].name)
        case UseItem(to=int(to)):
            return msg("gear.use_on", item=item, name=require_known(scene, to, "to").name)
        case UseItem():
            return msg("gear.use_up", item=item)


def receive(table: Table, id: int, loot: tuple[Loot, ...]) -> None:
    sheet = outfitted(table.sheet(id), items_now(table, id))
    for each in loot:
        item = _looted(sheet, sheet.items, each)
        sheet = outfitted(sheet, swapped(sheet.items, [item]), armed_by_name(sheet, item))
    refit(table, id, sheet)


def _looted(sheet: Sheet, items: tuple[Item, ...], loot: Loot) -> Item:
    """It joins his own of that name and weight, but is never put on or taken in hand for him."""
    name = loot.name.strip()
    alike = [
        each
        for each in items
        if name in (each.name, unnumbered(each.name)) and loot.pounds in (0, each.pounds)
        if loot.value in (0, each.value)
    ]
    for own in alike:
        if not own.quantity and (own.armor or own.db or own.bonuses or attacks_of(sheet, own)):
            return replace(own, quantity=loot.quantity, state="carried", inside="")
        is_worn = own.state == "equipped" and (own.armor or own.db)
        if own.state != "dropped" and not is_worn:
            return replace(own, quantity=own.quantity + loot.quantity)
    name = free_name(name, {each.name for each in items})
    new = as_in_the_book(Item(name, loot.quantity, loot.pounds, value=loot.value))
    if worn := next((each for each in alike if each.armor or each.db), None):
        new = replace(new, pounds=worn.pounds, value=worn.value)
        return replace(new, armor=worn.armor, flexible=worn.flexible, db=worn.db)
    return new
