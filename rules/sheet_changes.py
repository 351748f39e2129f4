"""What differs between two sheets, and how a new file is merged with the edits made here."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import fields, replace

from rules.body import Location
from rules.sheet import Attack, Sheet, Skill, Trait

Row = Attack | Location | Skill | Trait
R = TypeVar("R", bound=Row)
S = TypeVar("S", bound=Struct)
Key = tuple[str, int]

_LISTS = ("attacks", "skills", "spells", "traits")
_UNTOLD = ("id", "source", "warnings", "states_damage", "natural_dr", "kind", "body", *_LISTS)
# No file has these, so a file's silence never clears them.
_ONLY_HERE = (
    "ep", "pd", "graze_dr_multiplier", "graze_width", "power", "opposes", "talent",
    "equivalent_dice", "portrait",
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
    "fp_cost": "FP cost",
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
    lines = list(_changed(old, new))
    for name in _LISTS:
        lines += _row_changes(getattr(old, name), getattr(new, name))
    if old.body.name != new.body.name:
        return [*lines, f"body {old.body.name} → {new.body.name}"]
    return [*lines, *_row_changes(old.body.locations, new.body.locations)]


def _changed(old: S, new: S) -> Iterator[str]:
    for name in old.__struct_fields__:
        was, now = getattr(old, name), getattr(new, name)
        if was != now and name not in _UNTOLD:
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
    lists: dict[str, Any] = {
        name: _rows(*(getattr(each, name) for each in (base, ours, theirs))) for name in _LISTS
    }
    lists["attacks"] = _numbered(lists["attacks"], ours.attacks)
    shape = ours.body if base.body.name == theirs.body.name else theirs.body
    places = _rows(base.body.locations, ours.body.locations, theirs.body.locations)
    if shape.name != theirs.body.name:  # he was given another body here
        armored = {place.id: place for place in places}
        places = tuple(
            replace(armored.get(each.id, each), rolls=each.rolls) for each in shape.locations
        )
    whole = _fields(base, ours, theirs)
    body = replace(shape, locations=places or theirs.body.locations)
    return replace(whole, body=body, source=theirs.source, warnings=theirs.warnings, **lists)


def _fields(base: S, ours: S, theirs: S) -> S:
    kept = {
        each.name: getattr(ours, each.name)
        for each in fields(theirs)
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
