"""The properties of a weapon or an attack, from its name, its modifiers and its notes."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

import msgspec
from msgspec import Struct

from rules.catalog.entries import tables
from rules.catalog.names import plain
from rules.elements.facts import SOURCES, DamageSource

_LONGEST = 200  # characters of a name that are looked at
_OWNER = re.compile(r"[^(,]*(?:['’]s|s['’])(?= )", re.I)


class Property(Struct, frozen=True, forbid_unknown_fields=True):
    """properties.toml says where each kind of word counts."""

    sources: tuple[DamageSource, ...] = ()
    tag: str = ""
    names: tuple[str, ...] = ()
    starts: tuple[str, ...] = ()
    loose: tuple[str, ...] = ()
    modifiers: tuple[str, ...] = ()
    follow_up: str = ""


class _Words(Struct, frozen=True, forbid_unknown_fields=True):
    mere: tuple[str, ...]
    beings: tuple[str, ...]
    streams: tuple[str, ...]
    fillers: tuple[str, ...]


class _Catalog(Struct, frozen=True, forbid_unknown_fields=True):
    properties: dict[str, Property]
    words: _Words


@cache
def _catalog() -> _Catalog:
    return msgspec.convert(tables("properties.toml"), _Catalog)


@cache
def _any_of(names: tuple[str, ...], before: str = "") -> re.Pattern[str]:
    return re.compile(rf"{before}\b(?:{'|'.join(map(plain, names))})\b")


@cache
def _spellings(loosely: bool) -> tuple[re.Pattern[str], dict[str, Property]]:
    """The longest come first, so that cold iron is not cold."""
    every = _catalog().properties.values()
    starts = {plain(word): each for each in every for word in each.starts}
    whole = {plain(word): each for each in every for word in each.names + each.loose * loosely}
    longest_first = "|".join(sorted(whole, key=len, reverse=True))
    return re.compile(rf"\b(?:(?:{longest_first})\b|{'|'.join(starts)})"), whole | starts


@lru_cache(maxsize=4096)
def in_name(name: str, solid: bool = True) -> tuple[Property, ...]:
    """A `solid` blow is one that cuts, crushes or pierces, or may do so."""
    words = _catalog().words
    text = _any_of(words.mere).sub("", plain(_OWNER.sub(" ", name[:_LONGEST])))
    text = _any_of(words.beings, r"\w+ ").sub("", text)
    pattern, meanings = _spellings(not solid or bool(_any_of(words.streams).search(text)))
    return tuple(dict.fromkeys(meanings[word] for word in pattern.findall(text)))


@cache
def _listings(solid: bool) -> dict[str, Property]:
    return {
        plain(name): each
        for each in _catalog().properties.values()
        for name in each.names + each.starts + each.modifiers + each.loose * (not solid)
    }


def listed_as(text: str, solid: bool = True) -> Property | None:
    """What the whole of a modifier or a note names: "Silver-coated" or "Puissance +1"."""
    whole = re.sub(r"^[0-9]+ | [0-9]+$", "", plain(text[:_LONGEST]))
    bare = " ".join(_any_of(_catalog().words.fillers).sub("", whole).split())
    return _listings(solid).get(whole) or _listings(solid).get(bare)


def sources_in(properties: Iterable[Property]) -> tuple[DamageSource, ...]:
    """Those of the blow itself. What only adds a follow-up lends it no more than its magic."""
    found = {
        source
        for each in properties
        for source in each.sources
        if source == "magic" or not each.follow_up
    }
    return tuple(each for each in SOURCES if each in found)


@lru_cache(maxsize=4096)
def sources_named(text: str, solid: bool = True) -> tuple[DamageSource, ...]:
    """What an attack's name says that it deals: "Silver dagger", but not "Silver Dragon's bite"."""
    return sources_in(in_name(text, solid))
