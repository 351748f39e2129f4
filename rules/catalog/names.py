"""Which entry a trait's name stands for. Only whole names match: Bad Luck is not Luck."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from rules.catalog import entries

_LONGEST = 200  # characters that are looked at
_HEADING = re.compile(r"\s*meta-? ?trait\s*:", re.I)


def plain(text: str) -> str:
    """Its words, without case or punctuation."""
    text = re.sub("['’°º]", "", text.casefold().replace("&", " and "))
    return " ".join(re.findall(r"[^\W_]+", text))


@cache
def _index() -> dict[str, str]:
    return {plain(name): id for id, entry in entries.traits().items() for name in entry.names}


def _readings(name: str) -> Iterator[str]:
    """From the whole of it down to what stands before its details."""
    head = re.split(r"[(\[:;]", name)[0]
    for text in (name, head):
        yield text
        yield " ".join(reversed(text.split(",", 1)))  # Teeth, Sharp
    yield re.split(r",| - | to | vs\b| against ", head, flags=re.I)[0]


@lru_cache(maxsize=4096)
def entry_named(name: str) -> str | None:
    """Its id. A level after the name makes no difference."""
    for reading in map(plain, _readings(_HEADING.sub("", name[:_LONGEST]))):
        if id := _index().get(reading) or _index().get(re.sub(r" x?[0-9]+$", "", reading)):
            return id
    return None
