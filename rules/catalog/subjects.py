"""What a trait is against, as files name it: "Heat/Fire" or "Metabolic Hazards"."""

import re
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import NamedTuple

import msgspec
from msgspec import Struct

from rules.catalog.entries import tables
from rules.catalog.names import plain

UNFILLED = re.compile("@[^@]*@")  # a blank of the file's, as in "@Common attack@"
_MOST_ITEMS = 20  # that are looked at in one text
_MOST_WORDS = 12  # in an item that names a subject
_SHORTEST_TYPO = 7
_BETWEEN_ITEMS = re.compile(r"[,;:/&()\[\]]|\b(?:and|or|nor)\b|\.\s", re.I)
_FIGURE = re.compile(r"x?[0-9]+[xd]?")


class Subject(Struct, frozen=True, forbid_unknown_fields=True):
    """One with no `facts` has no bearing on a fight."""

    names: tuple[str, ...]
    facts: tuple[str, ...] = ()


class Vocabulary(Struct, frozen=True, forbid_unknown_fields=True):
    padding: frozenset[str]
    subjects: dict[str, Subject]


class Subjects(NamedTuple):
    """What a list names. `strays` are its items that are no subject, or only a part of one."""

    facts: tuple[str, ...] = ()
    strays: tuple[str, ...] = ()
    names_any: bool = False


@cache
def vocabulary() -> Vocabulary:
    return msgspec.convert(tables("subjects.toml"), Vocabulary)


@cache
def _subjects() -> dict[str, tuple[str, ...]]:
    """The longest names first, so that "cold iron" is not cold."""
    every = vocabulary().subjects.values()
    named = ((plain(name), each.facts) for each in every for name in each.names)
    return dict(sorted(named, key=lambda pair: -len(pair[0])))


@cache
def _words() -> dict[str, list[str]]:
    """By how they begin, so that a word is compared with only a few."""
    filed: dict[str, list[str]] = {}
    for word in sorted({word for name in _subjects() for word in name.split()}):
        filed.setdefault(word[:2], []).append(word)
    return filed


@lru_cache(maxsize=4096)
def _respelled(word: str) -> str:
    """Files have "Hazaards"."""
    may_be_a_typo = len(word) >= _SHORTEST_TYPO and word not in vocabulary().padding
    alike = _words().get(word[:2]) if may_be_a_typo else None
    close = get_close_matches(word, alike, 1, 0.9) if alike else []
    return close[0] if close else word


@lru_cache(maxsize=4096)
def subjects_in(text: str) -> Subjects:
    """ "Snake venom" is not all poison, nor "magical fire" all fire, so those are strays."""
    items = [*filter(None, map(plain, _BETWEEN_ITEMS.split(UNFILLED.sub("unfilled", text))))]
    facts, strays, names_any = set[str](), items[_MOST_ITEMS:], False
    for item in items[:_MOST_ITEMS]:
        named = _named_by(item)
        if named is None:
            strays.append(item)
        elif named:
            facts |= set.intersection(*named)
            names_any = True
    return Subjects(tuple(sorted(facts)), tuple(strays), names_any)


def _named_by(item: str) -> list[set[str]] | None:
    """The facts of each name in it. None if it says more, or names two things at once."""
    if item.count(" ") >= _MOST_WORDS:
        return None
    left, named = f" {' '.join(map(_respelled, item.split()))} ", []
    for name, facts in _subjects().items():
        if f" {name} " in left:
            left = left.replace(f" {name} ", "  ")
            named.append(set(facts))
    is_all = all(word in vocabulary().padding or _FIGURE.fullmatch(word) for word in left.split())
    return named if is_all and all(min(named, key=len) <= each for each in named) else None
