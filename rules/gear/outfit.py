"""What gear does to a sheet. Its totals stay as they were given, and move by what changes."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec.structs import replace

from rules.character.items import Item, Layer, bonuses_of, db_of, load_of
from rules.character.sheet import Attack, Sheet
from rules.core.message import Message, msg
from rules.core.scores import basic_lift, encumbrance_level
from rules.damage.body import Location
from rules.damage.body_plans import kind_of
from rules.gear.ammunition import spare_rounds, stock_in
from rules.gear.bonuses import with_bonuses
from rules.gear.typed_gear import is_typed, own_dr


def lift_of(sheet: Sheet) -> float:
    return max(basic_lift(sheet.st) + sheet.extra_lift, 0)


def all_attacks(sheet: Sheet) -> tuple[Attack, ...]:
    """With those of the gear that is not equipped, as they would be if it were."""
    bonus = sheet.defense_bonus if sheet.stowed else 0
    return (*sheet.attacks, *(guarded(each, bonus) for each in sheet.stowed))


def attacks_of(sheet: Sheet, item: Item) -> tuple[Attack, ...]:
    return tuple(each for each in all_attacks(sheet) if each.source == item.name)


def items_of(sheet: Sheet) -> tuple[Item, ...]:
    """A held weapon that was typed in, or came in a stat block, is an item too."""
    items = {each.name: each for each in sheet.items}
    unexplained_db = sheet.db if not db_of(sheet.items) else 0
    unlisted = [each for each in sheet.attacks if each.source and each.source not in items]
    for attack in unlisted:
        item = items.get(attack.source, Item(attack.source, state="equipped"))
        if attack.block and unexplained_db:
            item, unexplained_db = replace(item, db=unexplained_db), 0
        items[item.name] = replace(item, quantity=attack.quantity or item.quantity)
    return tuple(items.values())


def guarded(attack: Attack, bonus: int) -> Attack:
    parry, block = (
        None if score is None else score + bonus for score in (attack.parry, attack.block)
    )
    return replace(attack, parry=parry, block=block)


def burdened(attack: Attack, encumbrance: int) -> Attack:
    """B203, B208."""
    if not (attack.fencing or attack.skill in ("Judo", "Karate")):
        return attack
    parry = attack.parry and attack.parry - encumbrance
    return replace(attack, level=attack.level - encumbrance, parry=parry)


def armed(sheet: Sheet, attacks: Iterable[Attack]) -> Sheet:
    """With these as all his attacks, each put where its item's state says."""
    idle = {each.name for each in sheet.items if not each.is_in_use}
    listed, bonus = tuple(attacks), sheet.defense_bonus
    stowed = (guarded(each, -bonus) for each in listed if each.source in idle)
    in_use = tuple(each for each in listed if each.source not in idle)
    return replace(sheet, attacks=in_use, stowed=tuple(stowed))


def outfitted(sheet: Sheet, items: Iterable[Item], gained: Iterable[Attack] = ()) -> Sheet:
    """With these as all his items. `gained` are the attacks of the new ones."""
    old, new = items_of(sheet), tuple(items)
    known = {each.name for each in old if each.broken_in or _is_worn(each)}
    db = max(sheet.db + db_of(new) - db_of(old), 0)
    fresh = [each for each in new if each.name not in known]
    off, on, first = (Coverage(filter(_is_worn, gear)) for gear in (old, new, fresh))
    places = tuple(_armored(sheet, place, off, on, first) for place in sheet.body.locations)
    if is_typed(sheet):
        new = tuple(replace(each, broken_in=each.name in known or each.broken_in) for each in new)

    had, has = ({each.name: each.quantity for each in gear} for gear in (old, new))
    attacks = []
    for attack in (*all_attacks(sheet), *gained):
        name = attack.source
        if name and name not in has:
            continue
        if name and attack.quantity is not None and has[name] != had.get(name):
            attack = replace(attack, quantity=has[name])
        attacks.append(guarded(replace(attack, item=name), db - sheet.db))
    changed = replace(
        sheet,
        items=new,
        db=db,
        dodge=sheet.dodge + db - sheet.db,
        body=replace(sheet.body, locations=places),
    )
    changed = armed(changed, sorted(attacks, key=_place_in_list))
    return encumbered(sheet, with_bonuses(changed, bonuses_of(old), bonuses_of(new)))


def _is_worn(item: Item) -> bool:
    return item.is_working and bool(item.armor)


def stocked(sheet: Sheet) -> Sheet:
    """A weapon's spares are counted from the moment that he lists ammunition for it."""
    stock = stock_in(sheet.items)
    attacks, stowed = (
        tuple(
            replace(each, spare=spare_rounds(each, stock)) if each.spare is None else each
            for each in listed
        )
        for listed in (sheet.attacks, sheet.stowed)
    )
    return replace(sheet, attacks=attacks, stowed=stowed)


def clashes(sheet: Sheet) -> list[Message]:
    """What he cannot use together with his shield."""
    shield = next((each.weapon for each in sheet.attacks if each.block and each.hands), None)
    if shield is None or sheet.makeup.amount("hands") > 0:
        return []
    handy = {each.weapon for each in sheet.attacks if each.hands < 2}
    names = (each.weapon for each in sheet.attacks if each.weapon not in handy)
    return [
        msg("gear.two_hands_and_shield", weapon=name, shield=shield)
        for name in dict.fromkeys(names)
    ]


def encumbered(old: Sheet, new: Sheet) -> Sheet:
    """After a change of load or lift, he is as far from the level that they give as he was."""
    before, after = (encumbrance_level(load_of(each.items), lift_of(each)) for each in (old, new))
    unclamped = old.encumbrance + old.off_scale + after - before
    level = min(max(unclamped, 0), 4)
    attacks, stowed = (
        tuple(burdened(each, level - old.encumbrance) for each in listed)
        for listed in (new.attacks, new.stowed)
    )
    return replace(
        new, encumbrance=level, off_scale=unclamped - level, attacks=attacks, stowed=stowed
    )


def _place_in_list(attack: Attack) -> float:
    return int(attack.id) if attack.id.isdigit() else float("inf")


class Coverage:
    """The armor of some items, by where it is worn."""

    def __init__(self, items: Iterable[Item]) -> None:
        self._by_location: dict[str, dict[int, tuple[Layer, Item]]] = defaultdict(dict)
        for nth, item in enumerate(items):
            for layer in item.armor:
                self._by_location[layer.location].setdefault(nth, (layer, item))

    def at(self, place: Location) -> list[tuple[Layer, Item]]:
        """One layer of each item that covers it: the one that names it most closely."""
        found: dict[int, tuple[Layer, Item]] = {}
        for name in (f"{place.kind}s", kind_of(place.kind), place.kind, place.id):
            found |= self._by_location.get(name, {})
        return [found[nth] for nth in sorted(found)]


def _armored(
    sheet: Sheet, place: Location, old: Coverage, new: Coverage, fresh: Coverage
) -> Location:
    """What is `fresh`, never worn before, first accounts for any DR beyond his own."""
    off, on, first = (
        [(layer, item.flexible) for layer, item in worn.at(place)] for worn in (old, new, fresh)
    )
    if off == on:
        return place
    own = own_dr(sheet, place)

    def against(kind: str) -> int:
        less, more = (
            sum(layer.dr_against.get(kind, layer.dr) for layer, _ in layers) for layers in (off, on)
        )
        now = place.dr_against.get(kind, place.dr)
        typed = min(max(now - own - less, 0), sum(layer.dr for layer, _ in first))
        return max(now + more - less - typed, 0)

    dr = max(against("all"), place.natural_dr + place.hide_dr)
    kinds = {*place.dr_against, *(kind for layer, _ in off + on for kind in layer.dr_against)}
    unexplained = dr - place.hide_dr - sum(layer.dr for layer, _ in on)
    is_soft = all(flexible for _, flexible in on) and (place.flexible or unexplained <= 0)
    return replace(
        place,
        dr=dr,
        dr_against={kind: split for kind in sorted(kinds) if (split := against(kind)) != dr},
        flexible=dr > 0 and is_soft,
    )
