"""The spells that are known by name. docs/catalog.md describes their entries."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rules.catalog import entries
from rules.catalog.names import plain
from rules.damage.conditions import condition
from rules.magic.made import COLUMNS, MadeSpell
from rules.magic.spells import SpellUse

_LONGEST = 400  # characters of a name that are looked at
_MARKS = re.compile(r"^spell | (?:vh|h|tl ?[0-9]*|spell)$")


class SpellEntry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Its columns are written as a sheet's are, and count where the sheet's own do not tell.

    With a `condition`, the effect of its `use` is that entry of conditions.toml.
    """

    names: tuple[str, ...]
    page: str
    kind: str = "Regular"
    cost: str = ""
    upkeep: str = ""
    time: str = "1 sec"
    duration: str = "Instant"
    condition: str = ""
    use: SpellUse = SpellUse()


@cache
def spells() -> dict[str, SpellEntry]:
    read = msgspec.convert(entries.tables("spells"), dict[str, SpellEntry])
    return {id: _with_its_condition(entry) for id, entry in read.items()}


def _with_its_condition(entry: SpellEntry) -> SpellEntry:
    """What the entry gives of an effect is added to the condition's."""
    if not entry.condition:
        return entry
    effect = replace(condition(entry.condition), seconds=None)
    if own := entry.use.effect:
        elements, sources = effect.elements + own.elements, effect.sources + own.sources
        effect = replace(effect, name=own.name, elements=elements, sources=sources)
    return replace(entry, use=replace(entry.use, effect=effect))


@cache
def without_bearing() -> tuple[str, ...]:
    """The names of common spells that no fight needs."""
    colleges = entries.tables("peaceful_spells.toml").values()
    return tuple(name for names in colleges for name in names)


@cache
def _index() -> dict[str, SpellEntry]:
    return {plain(name): entry for entry in spells().values() for name in entry.names}


@cache
def _peaceful() -> frozenset[str]:
    return frozenset(map(plain, without_bearing()))


def _spellings(name: str) -> Iterator[str]:
    """Whole names only, with or without a bracket: Resist Fire is not Fire."""
    name = name[:_LONGEST]
    for text in (name, re.split(r"[(\[]", name)[0]):
        yield plain(text)
        yield _MARKS.sub("", plain(text))


@lru_cache(maxsize=4096)
def entry_named(name: str) -> SpellEntry | None:
    return next(filter(None, map(_index().get, _spellings(name))), None)


def is_the_same(one: str, other: str) -> bool:
    """Two sheets may spell one spell differently."""
    entry = entry_named(one)
    return entry is entry_named(other) if entry else one.casefold() == other.casefold()


def as_made(entry: SpellEntry) -> MadeSpell:
    return MadeSpell(**{name: getattr(entry, name) for name in (*COLUMNS, "use")})


def has_no_bearing(name: str) -> bool:
    return not _peaceful().isdisjoint(_spellings(name))
