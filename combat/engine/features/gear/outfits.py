"""Records a character's new gear, and keeps his ammunition in step with it."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count

from msgspec.structs import replace

from combat.engine.core.events import SheetRecorded
from combat.engine.core.limits import require_room_on
from combat.engine.features.gear import dropping
from combat.engine.features.gear.events import Outfitted
from combat.engine.features.gear.ground import slipped_from
from combat.engine.features.gear.inventory import items_now
from combat.engine.features.sheets.editing import require_free, sharing
from combat.engine.features.weapons import in_hands
from combat.engine.secrecy.audiences import privately
from combat.engine.table import Table
from combat.engine.values.fighting import Magazine
from rules.character.items import Item, with_slipped
from rules.character.merging import next_attack_id
from rules.character.sheet import Attack, Sheet
from rules.character.sheet_changes import gear_effects
from rules.core.message import semicolons
from rules.gear.ammunition import spare_rounds, stock_in
from rules.gear.outfit import all_attacks, encumbered, items_of, outfitted, stocked
from rules.gear.typed_gear import as_shield, nameless_shield, with_db_once
from rules.gear.wielding import shield_bash


def swapped(items: Iterable[Item], changed: Iterable[Item]) -> tuple[Item, ...]:
    """Each in the place of its namesake, or else at the end."""
    return tuple({each.name: each for each in (*items, *changed)}.values())


def change_items(table: Table, id: int, changed: Iterable[Item]) -> None:
    refit(table, id, outfitted(table.sheet(id), swapped(items_now(table, id), changed)))


def refit(table: Table, id: int, sheet: Sheet, loads: Mapping[str, Magazine] = {}) -> None:
    """For him alone, though he be one mook of many. `loads` are in weapons that he has gained."""
    old = table.sheet(id)
    sheet = stocked(_with_shields(_with_named_shield(old, sheet)))
    require_room_on(sheet, old)
    if {each.id for each in old.attacks} - {each.id for each in sheet.attacks}:
        require_free(table, id)
    _outfit(table, id, sheet, dict(_magazines(table, id, sheet)) | dict(loads))


def _outfit(table: Table, id: int, sheet: Sheet, magazines: dict[str, Magazine]) -> None:
    old = table.sheet(id)
    gained = (each for each in sheet.resources if each not in old.resources)
    effects = gear_effects(old, sheet)
    changed = Outfitted(
        character=id,
        sheet=_recorded(table, id, sheet),
        changes=semicolons(effects) if effects else "",
        magazines=magazines,
        resources={each.name: each.count for each in gained},
        hp_gained=sheet.hp - old.hp,
        fp_gained=(sheet.fp or 0) - (old.fp or 0),
    )
    before = dropping.dropped_so_far(table, id)
    table.emit(changed, id, audience=privately(table, id))
    dropping.follow(table, id, before)


def follow_grips(table: Table, id: int) -> None:
    """On the ground, a weapon or a shield gives no bonus or DR, and is no load.

    It comes in the middle of a blow, so it refuses nothing. Most falls change no number of his,
    and those record no sheet.
    """
    sheet, down = table.sheet(id), slipped_from(table, id)
    if stale := [each for each in sheet.items if each.slipped != (each.name in down)]:
        items = with_slipped(items_of(sheet), down)
        is_lighter = encumbered(sheet, replace(sheet, items=items)).encumbrance < sheet.encumbrance
        counts = any(each.bonuses or each.armor or each.slipped for each in stale)
        if counts or (is_lighter and table.weighs_drops):
            _outfit(table, id, outfitted(sheet, items), {})


def recount(table: Table, id: int, sheet: Sheet) -> None:
    """Before an edit or a file makes this his sheet: his ammunition, and counters set anew."""
    kept = {(each.name, each.count) for each in table.sheet(id).resources}
    added = [each for each in sheet.resources if (each.name, each.count) not in kept]
    for who in sharing(table, id):
        magazines = dict(_magazines(table, who.id, sheet))
        resources = {each.name: each.count for each in added if each.name in who.resources}
        if magazines or resources:
            counted = Outfitted(who.id, who.sheet, "", magazines, resources)
            table.emit(counted, who.id, audience=privately(table, who.id))


def _recorded(table: Table, id: int, sheet: Sheet) -> int:
    """Mooks who are given the same go on sharing a sheet."""
    told = privately(table, id)
    for entry in table.entries:
        if entry.event == SheetRecorded(sheet) and entry.audience == told:
            return entry.seq
    return table.emit(SheetRecorded(sheet), audience=told)


def _with_named_shield(old: Sheet, sheet: Sheet) -> Sheet:
    """The first shield that he takes up is the one that his typed Block stood for."""
    had = {each.name for each in items_of(old) if each.db and each.is_in_use}
    taken = (each for each in sheet.items if each.db and each.is_in_use and each.name not in had)
    typed, shield = nameless_shield(old), next(taken, None)
    if not (typed and shield and any(each.id == typed.id for each in sheet.attacks)):
        return sheet
    attacks = tuple(
        as_shield(each, shield) if each.id == typed.id else each
        for each in sheet.attacks
        if each.id == typed.id or not (each.block and each.source == shield.name)
    )
    items = (each for each in sheet.items if each == shield or each.name != typed.source)
    return with_db_once(old, outfitted(replace(sheet, attacks=attacks), items))


def _with_shields(sheet: Sheet) -> Sheet:
    blocking = {each.source for each in sheet.attacks if each.block}
    ids = count(next_attack_id(all_attacks(sheet)))
    bashes = tuple(
        shield_bash(sheet, item, str(next(ids)))
        for item in sheet.items
        if item.db and item.is_in_use and item.name not in blocking
    )
    return replace(sheet, attacks=sheet.attacks + bashes)


def _magazines(table: Table, id: int, sheet: Sheet) -> Iterator[tuple[str, Magazine]]:
    old = items_now(table, id)
    had, has = ({each.name: each.quantity for each in items} for items in (old, sheet.items))
    stocks = stock_in(old), stock_in(sheet.items)
    earlier = {each.id: each for each in all_attacks(table.sheet(id))}

    def restocked(attack: Attack, now: Magazine) -> Magazine:
        if attack.delivery == "thrown" and now.shots is not None:
            more = has.get(attack.source, 0) - had.get(attack.source, 0)
            return replace(now, shots=max(now.shots + more, 0))
        before, after = (spare_rounds(attack, stock) or 0 for stock in stocks)
        was = earlier.get(attack.id)
        if was is None or (was.spare is not None and attack.spare is None):
            return replace(now, spare=None if attack.spare is None else after)
        spare = in_hands.magazine(table, id, was).spare
        if spare is None and was.spare is None and attack.spare is not None:
            return replace(now, spare=after)
        return replace(now, spare=None if spare is None else max(spare + after - before, 0))

    for attack in all_attacks(sheet):
        now = in_hands.magazine(table, id, attack)
        if attack.is_ranged and (new := restocked(attack, now)) != now:
            yield in_hands.magazine_key(attack), new
