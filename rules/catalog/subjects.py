"""What a trait is against, as files name it: "Heat/Fire" or "Metabolic Hazards"."""

import re
from difflib import get_close_matches
from functools import cache, lru_cache

import msgspec
from msgspec import Struct

from rules.catalog.entries import tables
from rules.catalog.names import plain

_MOST_WORDS = 60  # that are looked at in one text
_SHORTEST_TYPO = 7


class Subject(Struct, frozen=True, forbid_unknown_fields=True):
    names: tuple[str, ...]
    facts: tuple[str, ...]


@cache
def _subjects() -> dict[str, tuple[str, ...]]:
    """The longest names first, so that "cold iron" is not cold."""
    read = msgspec.convert(tables("subjects.toml"), dict[str, Subject])
    named = ((plain(name), each.facts) for each in read.values() for name in each.names)
    return dict(sorted(named, key=lambda pair: -len(pair[0])))


@cache
def _words() -> list[str]:
    return sorted({word for name in _subjects() for word in name.split()})


@lru_cache(maxsize=4096)
def _respelled(word: str) -> str:
    """Files have "Hazaards"."""
    close = get_close_matches(word, _words(), 1, 0.9) if len(word) >= _SHORTEST_TYPO else []
    return close[0] if close else word


def facts_named(text: str) -> tuple[str, ...]:
    """A blank that was never filled in, as in "@Common attack@", names nothing."""
    words = plain(re.sub("@[^@]*@", "", text)).split()[:_MOST_WORDS]
    left, found = f" {' '.join(map(_respelled, words))} ", list[str]()
    for name, its_facts in _subjects().items():
        if f" {name} " in left:
            left = left.replace(f" {name} ", "  ")
            found += its_facts
    return tuple(sorted(set(found)))
