"""The spells that are known by name. docs/catalog.md describes their entries."""

import re
from functools import cache, lru_cache

import msgspec
from msgspec import Struct

from rules.catalog import entries
from rules.catalog.names import plain
from rules.magic.spells import SpellUse


class SpellEntry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Its columns are written as a sheet's are, and count where the sheet's own do not tell."""

    names: tuple[str, ...]
    page: str
    kind: str = "Regular"
    cost: str = ""
    upkeep: str = ""
    time: str = "1 sec"
    duration: str = "Instant"
    use: SpellUse = SpellUse()


@cache
def spells() -> dict[str, SpellEntry]:
    return msgspec.convert(entries.tables("spells"), dict[str, SpellEntry])


@cache
def _index() -> dict[str, SpellEntry]:
    return {plain(name): entry for entry in spells().values() for name in entry.names}


@lru_cache(maxsize=4096)
def entry_named(name: str) -> SpellEntry | None:
    """Whole names only, with or without a bracket: Resist Fire is not Fire."""
    return _index().get(plain(name)) or _index().get(plain(re.split(r"[(\[]", name)[0]))
