"""The catalog's techniques, and what the name of a sheet's row says: "Kicking (Karate)"."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

import msgspec
from msgspec import Struct

from rules.catalog.entries import tables
from rules.catalog.names import plain
from rules.catalog.trait import Trait
from rules.elements.hooks import Moment
from rules.elements.kinds import ReminderElement

OTHER = "other"
_LONGEST = 200  # characters that are looked at


class Strike(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """It deals thrust and its `adds`, unless it `sweeps` a foe off his feet instead.

    One that goes `backward` needs no turning. `own_defense` lasts until his next turn, `parry` is
    his foe's, and `balance` is for his roll after a miss.
    """

    name: str
    adds: int = 0
    reach: str
    kick: bool = False
    sweeps: bool = False
    backward: bool = False
    own_defense: int = 0
    parry: int = 0
    balance: int = 0


class TechniqueEntry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    names: tuple[str, ...]
    page: str = ""
    default: int = 0
    most: int = 0
    strike: Strike | None = None
    reminds: Moment | None = None


class Named(NamedTuple):
    id: str
    details: str  # in its brackets: a skill, and for a Targeted Attack more


@cache
def techniques() -> dict[str, TechniqueEntry]:
    return msgspec.convert(tables("techniques.toml"), dict[str, TechniqueEntry])


@cache
def _index() -> dict[str, str]:
    return {plain(name): id for id, entry in techniques().items() for name in entry.names}


@lru_cache(maxsize=8192)
def technique_named(name: str, technique_of: str = "") -> Named | None:
    """None for an ordinary skill."""
    head, *rest = re.split(r"[(:,]| - ", name[:_LONGEST], maxsplit=1)
    id = _index().get(plain(head), OTHER if technique_of else None)
    return Named(id, "".join(rest).strip().removesuffix(")")) if id else None


def as_reminder(name: str, level: int, technique_of: str) -> Trait | None:
    """A trait that tells the GM of what the rules leave to him, if they leave anything."""
    named = technique_named(name, technique_of)
    entry = named and techniques()[named.id]
    moment = entry and entry.reminds
    if not (entry and moment):
        return None
    elements = (ReminderElement(on=moment, once=True),)
    return Trait(name, level, modifiers=(), page=entry.page, elements=elements)
