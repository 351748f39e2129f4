"""How a new file for a character is merged with the edits that were made here."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import count
from typing import Any

from msgspec.structs import fields, replace

from rules.character.items import Item, merged_quantity
from rules.character.sheet import Attack, Sheet
from rules.character.sheet_changes import LISTS, R, S, keyed
from rules.core.message import Message, msg
from rules.damage.body import Body
from rules.gear.outfit import all_attacks, armed, items_of, outfitted

_fields_of = cache(fields)  # it reads the annotations afresh each time

# No file has these, so a file's silence never clears them.
_ONLY_HERE = (
    "ep", "pd", "graze_dr_multiplier", "graze_width", "power", "opposes", "talent",
    "equivalent_dice", "portrait", "use", "means", "elements", "works_as",
)  # fmt: skip


def merged(base: Sheet, ours: Sheet, theirs: Sheet) -> Sheet:
    """`base` is the sheet as it last arrived. Edits since then stand where the file is unchanged.

    Attacks keep their ids, which other state refers to.
    """
    if ours.items or theirs.items:
        # With all three in the same gear, what still differs is an edit or the file's own change.
        items = _items(base, ours, theirs)
        base, ours, theirs = (outfitted(each, items) for each in (base, ours, theirs))
    lists: dict[str, Any] = {
        name: _rows(*(getattr(each, name) for each in (base, ours, theirs))) for name in LISTS
    }
    attacks = _rows(all_attacks(base), all_attacks(ours), all_attacks(theirs))
    shape = ours.body if base.body.name == theirs.body.name else theirs.body
    if _has_limited_dr(theirs) and any(each.modifiers is None for each in base.traits):
        ours = replace(ours, body=_unsplit(ours.body, base.body))
    places = _rows(base.body.locations, ours.body.locations, theirs.body.locations)
    if shape.name != theirs.body.name:  # he was given another body here
        armored = {place.id: place for place in places}
        places = tuple(
            replace(armored.get(each.id, each), rolls=each.rolls) for each in shape.locations
        )
    whole = _fields(base, ours, theirs)
    body = replace(shape, locations=places or theirs.body.locations)
    whole = replace(whole, body=body, source=theirs.source, warnings=theirs.warnings, **lists)
    return armed(whole, _numbered(attacks, all_attacks(ours)))


def _has_limited_dr(sheet: Sheet) -> bool:
    return "dr" in sheet.makeup.filed


def _unsplit(ours: Body, base: Body) -> Body:
    """On an older sheet, split DR was the only way to play what a trait now adds by itself."""
    was = {place.id: place for place in base.locations}
    places = (
        replace(each, dr_against=was[each.id].dr_against) if each.id in was else each
        for each in ours.locations
    )
    return replace(ours, locations=tuple(places))


def _quantities(sheet: Sheet) -> Counter[str]:
    return Counter({each.name: each.quantity for each in items_of(sheet)})


def _items(base: Sheet, ours: Sheet, theirs: Sheet) -> tuple[Item, ...]:
    counts = [_quantities(each) for each in (base, ours, theirs)]
    return tuple(
        replace(item, quantity=merged_quantity(*(each[item.name] for each in counts)))
        for item in _rows(items_of(base), items_of(ours), items_of(theirs))
    )


def caught_up(base: Sheet, ours: Sheet, theirs: Sheet) -> list[Message]:
    """These change nothing now, but the next file is counted from them."""
    was, here, there = (_quantities(each) for each in (base, ours, theirs))
    return [
        msg("changes.caught_up", item=name, count=number)
        for name, number in there.items()
        if was[name] != here[name] == number
    ]


def _fields(base: S, ours: S, theirs: S) -> S:
    kept = {
        each.name: getattr(ours, each.name)
        for each in _fields_of(type(theirs))
        if (value := getattr(theirs, each.name)) == getattr(base, each.name)
        or (each.name in _ONLY_HERE and value == each.default)
    }
    return replace(theirs, **kept)


def _rows(base: Iterable[R], ours: Iterable[R], theirs: Iterable[R]) -> tuple[R, ...]:
    was, here, there = keyed(base), keyed(ours), keyed(theirs)
    rows = [
        _fields(was.get(key, here[key]), here[key], row) if key in here else row
        for key, row in there.items()
        if key in here or key not in was
    ]
    return (*rows, *(row for key, row in here.items() if key not in was and key not in there))


def _numbered(attacks: tuple[Attack, ...], old: tuple[Attack, ...]) -> tuple[Attack, ...]:
    ids = {key: attack.id for key, attack in keyed(old).items()}
    fresh = count(next_attack_id(old))
    return tuple(
        replace(attack, id=ids.get(key) or str(next(fresh)))
        for key, attack in keyed(attacks).items()
    )


def next_attack_id(attacks: tuple[Attack, ...]) -> int:
    return 1 + max((int(each.id) for each in attacks if each.id.isdigit()), default=0)
