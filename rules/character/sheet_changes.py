"""What differs between two sheets, and how a new file is merged with the edits made here."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import count
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import fields, replace

from rules.character.items import Item, merged_quantity
from rules.character.resources import Resource
from rules.character.sheet import Attack, Sheet, Skill, Spell, Trait
from rules.damage.body import Location
from rules.gear.outfit import all_attacks, armed, clashes, items_of, outfitted

Row = Attack | Location | Skill | Trait | Resource | Item
R = TypeVar("R", bound=Row)
S = TypeVar("S", bound=Struct)
Key = tuple[str, int]

_fields_of = cache(fields)  # it reads the annotations afresh each time

_LISTS = ("skills", "spells", "traits", "resources")
_UNTOLD = (
    "id", "source", "warnings", "states_damage", "natural_dr", "kind", "body", "attacks", "stowed",
    "items", "item", "muscle", "typed_area",
    "off_scale", "was_equipped", "slipped", "broken_in", *_LISTS,
)  # fmt: skip
# No file has these, so a file's silence never clears them.
_ONLY_HERE = (
    "ep", "pd", "graze_dr_multiplier", "graze_width", "power", "opposes", "talent",
    "equivalent_dice", "portrait", "use",
)  # fmt: skip
_WORDS = {
    name: name.upper()
    for name in ("st", "dx", "iq", "ht", "hp", "fp", "sm", "db", "dr", "ep", "pd")
}
_WORDS |= {
    name: name.replace("_", " ").title()
    for name in ("will", "per", "basic_speed", "basic_move", "dodge", "parry", "block", "toughness")
}
_WORDS |= {
    "extra_lift": "extra Basic Lift",
    "fp_cost": "FP cost",
    "kind": "class",
    "use": "what it does",
    "graze_dr_multiplier": "graze DR multiplier",
    "dr_against": "split DR",
    "hide_dr": "DR of hide",
    "stats": "columns",
    "half_damage_yards": "1/2D",
    "max_yards": "Max",
}


def word_for(field: str) -> str:
    return _WORDS.get(field, field.replace("_", " "))


def _keyed(rows: Iterable[R]) -> dict[Key, R]:
    """By what they are called, since a file's order and numbering change. Namesakes count up."""
    seen: Counter[str] = Counter()
    keyed = {}
    for row in rows:
        name = f"{row.name} {row.usage}" if isinstance(row, Attack) else row.name
        name = row.id.replace("eyes", "eye") if isinstance(row, Location) else name
        seen[name] += 1
        keyed[name, seen[name]] = row
    return keyed


def differences(old: Sheet, new: Sheet) -> list[str]:
    lines = [*_changed(old, new), *_row_changes(all_attacks(old), all_attacks(new))]
    for name in _LISTS:
        lines += _row_changes(getattr(old, name), getattr(new, name))
    listed = {each.name for each in old.items + new.items}
    had, has = ([each for each in items_of(sheet) if each.name in listed] for sheet in (old, new))
    lines += (f"gear, {line}" for line in _row_changes(had, has))
    if old.body.name != new.body.name:
        return [*lines, f"body {old.body.name} → {new.body.name}"]
    return [*lines, *_row_changes(old.body.locations, new.body.locations)]


def gear_effects(old: Sheet, new: Sheet) -> list[str]:
    """What a change of gear did to his numbers."""
    places = zip(old.body.locations, new.body.locations, strict=True)
    armor: dict[str, list[str]] = {}
    for was, now in places:
        if was.dr != now.dr:
            armor.setdefault(f"DR {was.dr} → {now.dr}", []).append(now.name.lower())
    lines = [f"{what} ({', '.join(names)})" for what, names in armor.items()]
    lines += _changed(replace(old, dodge=new.dodge) if old.db != new.db else old, new)
    for name in ("skills", "spells", "traits"):
        lines += _row_changes(getattr(old, name), getattr(new, name))
    return [*lines, *new_clashes(old, new)]


def new_clashes(old: Sheet, new: Sheet) -> list[str]:
    known = set(clashes(old))
    return [each for each in clashes(new) if each not in known]


def _changed(old: S, new: S) -> Iterator[str]:
    for name in old.__struct_fields__:
        was, now = getattr(old, name), getattr(new, name)
        if was != now and (name not in _UNTOLD or isinstance(old, Spell)):
            plain = name != "portrait" and all(
                isinstance(each, int | float | str | None) for each in (was, now)
            )
            yield f"{word_for(name)} {shown(was)} → {shown(now)}" if plain else word_for(name)


def shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return (
        f"{value:g}" if isinstance(value, float) else "none" if value in (None, "") else str(value)
    )


def _row_changes(old: Iterable[R], new: Iterable[R]) -> Iterator[str]:
    before, after = _keyed(old), _keyed(new)
    alike: dict[str, list[str]] = {}
    for key, row in (before | after).items():
        what = "removed" if key not in after else "added" if key not in before else ""
        what = what or ", ".join(_changed(before[key], row))
        if what:
            alike.setdefault(what, []).append(row.label if isinstance(row, Attack) else row.name)
    return (f"{', '.join(names)}: {what}" for what, names in alike.items())


def merged(base: Sheet, ours: Sheet, theirs: Sheet) -> Sheet:
    """`base` is the sheet as it last arrived. Edits since then stand where the file is unchanged.

    Attacks keep their ids, which other state refers to.
    """
    if ours.items or theirs.items:
        # With all three in the same gear, what still differs is an edit or the file's own change.
        items = _items(base, ours, theirs)
        base, ours, theirs = (outfitted(each, items) for each in (base, ours, theirs))
    lists: dict[str, Any] = {
        name: _rows(*(getattr(each, name) for each in (base, ours, theirs))) for name in _LISTS
    }
    attacks = _rows(all_attacks(base), all_attacks(ours), all_attacks(theirs))
    shape = ours.body if base.body.name == theirs.body.name else theirs.body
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


def _quantities(sheet: Sheet) -> Counter[str]:
    return Counter({each.name: each.quantity for each in items_of(sheet)})


def _items(base: Sheet, ours: Sheet, theirs: Sheet) -> tuple[Item, ...]:
    counts = [_quantities(each) for each in (base, ours, theirs)]
    return tuple(
        replace(item, quantity=merged_quantity(*(each[item.name] for each in counts)))
        for item in _rows(items_of(base), items_of(ours), items_of(theirs))
    )


def caught_up(base: Sheet, ours: Sheet, theirs: Sheet) -> list[str]:
    """These change nothing now, but the next file is counted from them."""
    was, here, there = (_quantities(each) for each in (base, ours, theirs))
    return [
        f"gear, {name}: the file now has {number:,} too"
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
    was, here, there = _keyed(base), _keyed(ours), _keyed(theirs)
    rows = [
        _fields(was.get(key, here[key]), here[key], row) if key in here else row
        for key, row in there.items()
        if key in here or key not in was
    ]
    return (*rows, *(row for key, row in here.items() if key not in was and key not in there))


def _numbered(attacks: tuple[Attack, ...], old: tuple[Attack, ...]) -> tuple[Attack, ...]:
    ids = {key: attack.id for key, attack in _keyed(old).items()}
    fresh = count(next_attack_id(old))
    return tuple(
        replace(attack, id=ids.get(key) or str(next(fresh)))
        for key, attack in _keyed(attacks).items()
    )


def next_attack_id(attacks: tuple[Attack, ...]) -> int:
    return 1 + max((int(each.id) for each in attacks if each.id.isdigit()), default=0)
