"""Which entries an unknown trait may be, for the GM to choose from. None is applied unasked."""

import re
from difflib import SequenceMatcher
from functools import cache, lru_cache

from rules.catalog import entries
from rules.catalog.names import plain
from rules.catalog.trait import Trait

MOST = 5
_LONGEST = 60  # characters that are compared
_ALIKE = 0.7  # from this likeness on, a name is enough
_WITHIN = 0.8  # the likeness of a name that is a part of his
_PAGE = re.compile(r"\b[A-Z]{1,5}(?:[0-9]{1,2}:)?[0-9]{1,3}\b")


def likely_entries(trait: Trait) -> tuple[str, ...]:
    """Their ids, the likeliest first. A translated trait still has its page."""
    pages = frozenset(_PAGE.findall(trait.page[:100].upper()))
    return _likely(plain(trait.name[:_LONGEST]), pages)


@lru_cache(maxsize=1024)
def _likely(name: str, pages: frozenset[str]) -> tuple[str, ...]:
    matcher, scores = SequenceMatcher(b=name), {}
    for id, (names, page) in _known().items():
        least = 0 if page in pages else _ALIKE
        likeness = max(_likeness(matcher, name, each, least) for each in names)
        if likeness >= least:
            scores[id] = likeness + (page in pages)
    return tuple(sorted(scores, key=lambda id: -scores[id])[:MOST])


def _likeness(matcher: SequenceMatcher[str], name: str, known: str, least: float) -> float:
    """The cheap bounds spare most names the full comparison."""
    matcher.set_seq1(known)
    may_do = matcher.real_quick_ratio() >= least and matcher.quick_ratio() >= least
    return max(matcher.ratio() if may_do else 0, _WITHIN * (f" {known} " in f" {name} "))


@cache
def _known() -> dict[str, tuple[tuple[str, ...], str]]:
    return {id: (tuple(map(plain, it.names)), it.page) for id, it in entries.traits().items()}
