"""The kinds of weapon that some words name: "Sword and Shield", or "Two-Handed Axe/Mace"."""

import re
from functools import cache, lru_cache

from rules.catalog.entries import tables
from rules.catalog.names import plain

_LONGEST = 800  # characters that are looked at


@cache
def _kinds() -> dict[str, list[str]]:
    """The longest names first, so that a Two-Handed Sword is not every sword."""
    read = tables("weapons.toml")
    named = {plain(name): list(kinds) for name, kinds in read["classes"].items()}
    for kind, names in read["kinds"].items():
        for name in names:
            named.setdefault(plain(name), []).append(kind)
    return dict(sorted(named.items(), key=lambda pair: -len(pair[0])))


@lru_cache(maxsize=4096)
def weapons_named(text: str) -> tuple[str, ...]:
    """As facts. A blank that was never filled in names nothing."""
    left, found = f" {plain(re.sub('@[^@]*@', '', text[:_LONGEST]))} ", set[str]()
    for name, kinds in _kinds().items():
        for form in (f" {name} ", f" {name}s "):
            if form in left:
                left = left.replace(form, "  ")
                found.update(kinds)
    return tuple(f"weapon:{each}" for each in sorted(found))
