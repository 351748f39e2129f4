"""An item goes from one sheet to another, with its contents, its attacks and its counter."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from combat.engine.core.audience import Audience
from combat.engine.core.scene import Scene
from combat.engine.features.arms.events import JamChanged
from combat.engine.features.gear.events import GearChanged
from combat.engine.features.gear.ground import slipped_from
from combat.engine.features.gear.inventory import items_now
from combat.engine.features.gear.outfits import refit, swapped
from combat.engine.features.party.resources import count_of
from combat.engine.features.weapons import grips, in_hands
from combat.engine.secrecy.audiences import owners_of, privately
from combat.engine.secrecy.concealment import is_on_stage
from combat.engine.table import Table
from combat.engine.values.fighting import Jamming, Magazine
from rules.character.items import Item, bonuses_of, free_name, portion, unnumbered
from rules.character.merging import next_attack_id
from rules.character.resources import Resource
from rules.character.sheet import Attack, Sheet
from rules.gear.ammunition import spare_rounds, stock_in
from rules.gear.bonuses import with_bonuses
from rules.gear.consumables import consumable
from rules.gear.outfit import all_attacks, attacks_of, outfitted
from rules.gear.spoils import priced
from rules.gear.wielding import wielded


class Condition(NamedTuple):
    """What goes with a weapon, and is on no sheet."""

    load: Magazine
    jam: Jamming | None = None
    is_broken: bool = False


def condition_of(scene: Scene, id: int, attack: Attack, whole: bool = True) -> Condition:
    """Of several, a faulty one goes only with the `whole` stack."""
    load, his = in_hands.magazine(scene, id, attack), scene[id]
    if not whole:
        return Condition(load)
    return Condition(load, his.jams.get(attack.weapon), his.weapons.get(attack.weapon) == "broken")


def hand_over(table: Table, id: int, to: int, item: Item, number: int) -> None:
    _tell(table, id, to, item, number)
    transfer(table, id, to, item, number)


def transfer(table: Table, id: int, to: int, item: Item, number: int) -> str:
    """What the taker calls it."""
    giver, whole = table.sheet(id), number == item.quantity
    moved = portion(items_now(table, id), item, number)
    counters = {
        each.name: replace(each, count=count_of(table, id, each))
        for each in giver.resources
        if whole and any(each.name == part.name for part in moved)
    }
    is_loot = table.is_players(to) and not table.is_players(id)
    given = [priced(giver, each) if is_loot else each for each in moved]
    condition = partial(condition_of, table, id, whole=whole)
    names = receive(table, to, giver, given, counters, condition)
    part_with(table, id, moved)
    return names[item.name]


def receive(
    table: Table,
    to: int,
    giver: Sheet,
    moved: Sequence[Item],
    counters: Mapping[str, Resource],
    condition: Callable[[Attack], Condition],
) -> dict[str, str]:
    """Items as the `giver` had them. The result has what the taker calls each."""
    # Its attacks go without its bonuses, which the taker gets when he equips it.
    plain = with_bonuses(giver, bonuses_of(moved), ())
    sheet, names = outfitted(table.sheet(to), items_now(table, to)), dict[str, str]()
    lost, own = slipped_from(table, to), partial(condition_of, table, to)
    for part in moved:
        if part.quantity:
            state = _state_of(giver, part, condition)
            unlike = (
                each.name
                for each in items_now(table, to)
                if each.quantity and unnumbered(each.name) == unnumbered(part.name)
                if _state_of(table.sheet(to), each, own) != state
            )
            apart = lost.union(unlike)
            inside = names.get(part.inside, "")
            given = replace(part, state="carried", inside=inside, slipped=False, broken_in=False)
            counter = counters.get(part.name)
            sheet, names[part.name] = _with_item(sheet, plain, given, counter, apart)
    had = {each.name for each in items_now(table, to) if each.quantity}
    pairs = [
        (theirs, his)
        for theirs in all_attacks(giver)
        if theirs.source in names
        for his in all_attacks(sheet)
        if his.source == names[theirs.source] and his.source not in had
        if (his.usage, his.delivery) == (theirs.usage, theirs.delivery)
    ]
    loads = {
        in_hands.magazine_key(his): _load(condition(theirs).load, theirs, sheet)
        for theirs, his in pairs
        if his.delivery in ("missile", "shot")
    }
    refit(table, to, sheet, loads)
    for theirs, his in pairs:
        _, jam, is_broken = condition(theirs)
        if is_broken:
            grips.set_weapon(table, to, his, "broken")
        if jam != table[to].jams.get(his.weapon):
            table.emit(JamChanged(to, his.weapon, jam), to, audience=privately(table, to))
    return names


def _state_of(sheet: Sheet, item: Item, condition: Callable[[Attack], Condition]) -> object:
    """What a stack has only one of."""
    uses = map(condition, attacks_of(sheet, item))
    faults = {(each.jam, each.is_broken) for each in uses if each.jam or each.is_broken}
    return item.hp_lost, faults, consumable(item)


def part_with(table: Table, id: int, moved: Sequence[Item]) -> None:
    """He keeps their rows, with none left: if they come back, his own figures hold again."""
    sheet, gone = table.sheet(id), {each.name: each.quantity for each in moved}
    items = [
        replace(each, quantity=each.quantity - gone.get(each.name, 0))
        for each in items_now(table, id)
    ]
    emptied = {each.name for each in items if each.name in gone and not each.quantity}
    resources = tuple(each for each in sheet.resources if each.name not in emptied)
    refit(table, id, outfitted(replace(sheet, resources=resources), items))


def _tell(table: Table, id: int, to: int, item: Item, number: int) -> None:
    """What passes to or from an NPC is known only to those whose hands it goes through."""
    if is_on_stage(table, id) and is_on_stage(table, to):
        both = owners_of(table, [id, to])
        told = None if table[id].kind == table[to].kind == "pc" else Audience.only(both)
        table.emit(GearChanged(id, "handed", item.name, number, to), id, to, audience=told)
    else:
        table.emit(GearChanged(id, "handed", item.name, number), id, audience=privately(table, id))
        table.emit(
            GearChanged(to, "received", item.name, number), to, audience=privately(table, to)
        )


def _with_item(
    sheet: Sheet, giver: Sheet, item: Item, counter: Resource | None, apart: set[str]
) -> tuple[Sheet, str]:
    """The taker's sheet, and what the item is called on it. It joins none that is kept `apart`."""
    attacks = [wielded(each, giver, sheet) for each in attacks_of(giver, item)]
    counted = {each.name for each in sheet.resources}
    alike = (
        each
        for each in sheet.items
        if each.name not in apart
        and _is_same(sheet, each, item, attacks)
        and not (counter and each.name in counted)
    )
    if same := next(alike, None):
        quantity, value = same.quantity + item.quantity, same.value or item.value
        stacked = replace(same, quantity=quantity, value=value)
        item = stacked if same.quantity else replace(item, name=same.name)
        attacks = []
    else:
        taken = {*counted, *(each.name for each in sheet.items)}
        item = replace(item, name=free_name(unnumbered(item.name), taken))
    first = next_attack_id(all_attacks(sheet))
    gained = [_as_part_of(each, item, str(id)) for id, each in enumerate(attacks, first)]
    if counter:
        sheet = replace(sheet, resources=(*sheet.resources, replace(counter, name=item.name)))
    return outfitted(sheet, swapped(sheet.items, [item]), gained), item.name


def _as_part_of(attack: Attack, item: Item, id: str) -> Attack:
    """Namesakes would share a grip and a magazine."""
    title = unnumbered(attack.weapon) + item.name.removeprefix(unnumbered(item.name))
    return replace(attack, id=id, item=item.name, title="" if title == attack.name else title)


def _is_same(sheet: Sheet, own: Item, given: Item, attacks: list[Attack]) -> bool:
    figures = [
        (unnumbered(each.name), each.pounds, each.armor, each.db, each.bonuses, each.works_as)
        for each in (own, given)
    ]
    if figures[0] != figures[1] or (own.quantity and own.state == "dropped"):
        return False
    if own.value and given.value and own.value != given.value:
        return False
    his = attacks_of(sheet, own)
    # His own may come back with other damage, if his traits had added to it.
    is_back = own.pounds > 0 and not own.quantity and len(his) == len(attacks)
    return is_back or [each.damage for each in his] == [each.damage for each in attacks]


def _load(now: Magazine, attack: Attack, taker: Sheet) -> Magazine:
    """What is in it goes with it. If spares were counted, he has only those in his own gear."""
    is_counted = now.spare is not None
    spare = (spare_rounds(attack, stock_in(taker.items)) or 0) if is_counted else None
    return Magazine(now.shots, spare, now.ammunition)
