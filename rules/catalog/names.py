"""Which entry a trait's name stands for. Only whole names match: Bad Luck is not Luck."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from rules.catalog import entries

_LONGEST = 400  # characters that are looked at
_HEADING = re.compile(r"\s*(?:meta-? ?trait|quirk|perk|feature|(?:dis)?advantage)s? ?[:-] ?", re.I)
_DETAILS = re.compile(r"[(\[:;]|$")
_REMARK = re.compile(r",| [-–—] |(?= (?:vs|versus|against)\b)", re.I)
_LEVEL = re.compile(r" (?:x|level |lvl )?[0-9]+$")
DICE = re.compile(r" ([1-9][0-9]?d(?:[-+][0-9]{1,2})?|[1-9] points?)$")  # "Toxic Attack 1d-1"


class Naming(NamedTuple):
    """Of "Immunity to Poison (Magical)", the `details` are "Poison" and "Magical"."""

    entry: str | None
    head: str
    details: tuple[str, ...] = ()


def plain(text: str) -> str:
    """Its words, without case or punctuation."""
    text = re.sub("['’\u2018`\u00b4°º]", "", text.casefold().replace("&", " and "))
    return " ".join(re.findall(r"[^\W_]+", text))


@cache
def _index() -> dict[str, str]:
    return {plain(name): id for id, entry in entries.traits().items() for name in entry.names}


@cache
def _patterns() -> list[tuple[str, str, str]]:
    """What stands before the star, what after it, and the entry. The longest come first."""
    named = ((each.lower(), id) for id, it in entries.traits().items() for each in it.patterns)
    longest_first = sorted(named, key=lambda pair: -len(pair[0]))
    return [(each.split("*")[0], each.split("*")[1], id) for each, id in longest_first]


def entry_named(name: str) -> str | None:
    """Its id. A level after the name makes no difference."""
    return naming_of(name).entry


@lru_cache(maxsize=4096)
def naming_of(name: str) -> Naming:
    name = " ".join(name[:_LONGEST].split())
    heading = _HEADING.match(name)
    for text in (name[heading.end() :], name) if heading else (name,):
        if found := next((each for each in _readings(text) if each.entry), None):
            return found
    return Naming(None, name)


def _readings(name: str) -> Iterator[Naming]:
    """From the whole of it down to what stands before its details."""
    yield Naming(_exactly(name), name)
    head = _DETAILS.split(name, maxsplit=1)[0]
    head, details = head.strip(), tuple(_details(name[len(head) :]))
    yield Naming(_exactly(head), head, details)
    first, *remark = _REMARK.split(head, maxsplit=1)
    yield Naming(_exactly(first), first, (*remark, *details))
    if dice := DICE.search(head):
        yield Naming(_exactly(head[: dice.start()]), head[: dice.start()], details)
    bare = re.sub(r" [0-9]{1,3}$", "", head)
    for before, after, id in _patterns():
        middle = bare[len(before) : len(bare) - len(after)]
        if middle and bare.lower().startswith(before) and bare.lower().endswith(after):
            yield Naming(id, before + after, (middle, *details))


def _exactly(text: str) -> str | None:
    turned = " ".join(reversed(text.split(",", 1)))  # Teeth, Sharp
    words = [plain(text), plain(turned), plain(re.sub(r" [0-9]+\b", "", turned))]
    found = (_index().get(each) or _index().get(_LEVEL.sub("", each)) for each in words)
    return next(filter(None, found), None)


def _details(text: str) -> Iterator[str]:
    """Brackets and semicolons part them, but not those within a detail's own brackets."""
    depth, start = 0, 0
    for mark in re.finditer(r"[()\[\];]|$", text):
        depth += mark[0] in ("(", "[")
        if depth <= 1 or not mark[0]:
            if detail := text[start : mark.start()].strip(" :,"):
                yield detail
            start = mark.end()
        depth = max(depth - (mark[0] in (")", "]")), 0)
