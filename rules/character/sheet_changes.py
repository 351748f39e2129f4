"""What differs between two sheets, in words."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.catalog.trait import Trait
from rules.character.items import Item
from rules.character.resources import Resource
from rules.character.sheet import Attack, Sheet, Skill, Spell
from rules.core.message import Message, Words, msg
from rules.damage.body import Location
from rules.gear.outfit import all_attacks, clashes, items_of

Row = Attack | Location | Skill | Trait | Resource | Item
R = TypeVar("R", bound=Row)
S = TypeVar("S", bound=Struct)
Key = tuple[str, int]


LISTS = ("skills", "spells", "traits", "resources")
_UNTOLD = (
    "id", "source", "warnings", "states_damage", "natural_dr", "kind", "body", "attacks", "stowed",
    "items", "item", "muscle", "typed_area", "page", "within", "situations", "places",
    "has_attack", "off_scale", "was_equipped", "slipped", "broken_in", *LISTS,
)  # fmt: skip


def keyed(rows: Iterable[R]) -> dict[Key, R]:
    """By what they are called, since a file's order and numbering change. Namesakes count up."""
    seen: Counter[str] = Counter()
    found = {}
    for row in rows:
        name = f"{row.name} {row.usage}" if isinstance(row, Attack) else row.name
        name = row.id.replace("eyes", "eye") if isinstance(row, Location) else name
        seen[name] += 1
        found[name, seen[name]] = row
    return found


def differences(old: Sheet, new: Sheet) -> list[Message]:
    lines = [*_changed(old, new), *_row_changes(all_attacks(old), all_attacks(new))]
    for name in LISTS:
        lines += _row_changes(getattr(old, name), getattr(new, name))
    listed = {each.name for each in old.items + new.items}
    had, has = ([each for each in items_of(sheet) if each.name in listed] for sheet in (old, new))
    lines += (msg("changes.gear", change=line) for line in _row_changes(had, has))
    if old.body.name != new.body.name:
        return [*lines, msg("changes.body", was=old.body.name, now=new.body.name)]
    return [*lines, *_row_changes(old.body.locations, new.body.locations)]


def gear_effects(old: Sheet, new: Sheet) -> list[Message]:
    """What a change of gear did to his numbers."""
    armor: dict[Message, list[str]] = {}
    for was, now in zip(old.body.locations, new.body.locations, strict=True):
        if was.dr != now.dr:
            armor.setdefault(_change("dr", was.dr, now.dr), []).append(now.name)
    lines = [msg("changes.armor", change=each, places=tuple(at)) for each, at in armor.items()]
    lines += _changed(replace(old, dodge=new.dodge) if old.db != new.db else old, new)
    for name in ("skills", "spells", "traits"):
        lines += _row_changes(getattr(old, name), getattr(new, name))
    return [*lines, *new_clashes(old, new)]


def new_clashes(old: Sheet, new: Sheet) -> list[Message]:
    known = set(clashes(old))
    return [each for each in clashes(new) if each not in known]


def _row_changes(old: Iterable[R], new: Iterable[R]) -> Iterator[Message]:
    """Rows that changed alike are told together."""
    before, after = keyed(old), keyed(new)
    alike: dict[tuple[Message, ...], list[str]] = {}
    for key, row in (before | after).items():
        if key in before and key in after:
            changes = tuple(_changed(before[key], row))
        else:
            changes = (msg("changes.added" if key in after else "changes.removed"),)
        if changes:
            alike.setdefault(changes, []).append(row.label if isinstance(row, Attack) else row.name)
    return (msg("changes.rows", names=tuple(rows), changes=each) for each, rows in alike.items())


@cache
def told_fields(kind: type[Struct]) -> tuple[str, ...]:
    untold = ("page", "means", "made") if kind is Spell else _UNTOLD
    return tuple(name for name in kind.__struct_fields__ if name not in untold)


def _changed(old: S, new: S) -> Iterator[Message]:
    for field in told_fields(type(old)):
        if (was := getattr(old, field)) != (now := getattr(new, field)):
            yield _change(field, was, now)


def _change(field: str, was: object, now: object) -> Message:
    """Of a picture or a list, only that it changed."""
    is_plain = all(isinstance(each, int | float | str | None) for each in (was, now))
    if field == "portrait" or not is_plain:
        return word_for(field)
    return msg("changes.change", what=word_for(field), was=shown(field, was), now=shown(field, now))


def word_for(field: str) -> Message:
    """The catalog has each of the `told_fields` of a sheet and of its rows."""
    return Message(f"field.{field}")


def shown(field: str, value: object) -> Words:
    match field, value:
        case _, bool():
            return msg("changes.yes" if value else "changes.no")
        case _, None | "":
            return msg("changes.none")
        case "delivery", _:
            return msg(f"changes.delivery.{value}")
        case "manner", _:
            return msg(f"changes.manner.{value}")
        case "tolerance", _:
            return msg(f"changes.tolerance.{value}")
        case "state", _:
            return msg(f"changes.state.{value}")
        case "wounded_as", _:
            return msg(f"changes.wounded_as.{value}")
    return f"{value:g}" if isinstance(value, float) else str(value)
