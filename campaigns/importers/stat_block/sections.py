"""Cuts a block at its titles: "Traits:", or "Skills" on a line by itself."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from campaigns.importers.stat_block.brackets import outside
from campaigns.importers.stat_block.vocabulary import TITLES, Kind

LISTS: tuple[Kind, ...] = ("advantages", "traits", "skills", "spells")

_SORTS = "racial|combat|other|special|primary|secondary|background|notable|physical|mental|melee"
_TITLE = re.compile(
    rf"(?<![\w/])•?(?P<title>(?i:(?:{_SORTS}|ranged|natural|basic|typical) )?"
    rf"(?P<word>{TITLES.pattern}))(?: \(_{{1,20}}\))?"
    r"(?:(?P<alone>[ \t]?:?$)|(?P<mark>[ \t]?(?::|-[ \t]))|[ \t](?=[A-Z]))",
    re.MULTILINE,
)
# Some other heading, or "Fright Check: -4" after a list's full stop.
_AFTER_A_LIST = re.compile(r"\n(?=[^\n:;,]{1,40}:$)|(?<=[.\n])\n(?=[^\n:;,]{1,40}:)", re.MULTILINE)


class Section(NamedTuple):
    kind: Kind
    title: str
    text: str


def sections_in(text: str) -> Iterator[Section]:
    titles = [each for each in _TITLE.finditer(outside(text)) if _is_a_title(each)]
    starts = [each.start() for each in titles]
    yield Section("figures", "", text[: starts[0]] if titles else text)
    for title, end in zip(titles, [*starts[1:], len(text)], strict=False):
        kind, body = TITLES.get(title["word"]) or "notes", text[title.end() : end]
        # What is on the title's own line is never another heading.
        other = _AFTER_A_LIST.search(outside(body), 2) if kind in LISTS else None
        cut = other.start() if other else len(body)
        yield Section(kind, title["title"].capitalize(), body[:cut])
        yield Section("figures", "", body[cut:])


def _is_a_title(found: re.Match[str]) -> bool:
    """Not the "Attack:" of "Innate Attack:", nor the skill "Tactics: 12"."""
    text, kind = found.string, TITLES.get(found["word"])
    before, after = text[max(found.start() - 2, 0) : found.start()], text[found.end() :][:6]
    begins_a_line = before[-1:] in ("", "\n")
    if "(" in found[0] and kind not in LISTS:  # "Weapon (13):"
        return False
    if found["alone"] is not None and not found[0].endswith(":"):
        return begins_a_line
    if found["alone"] is None and not found["mark"]:
        return begins_a_line and kind in LISTS and found["title"][0].isupper()
    if re.match(r"\s?[0-9]", after) and (kind == "attacks" or found["word"] == "Tactics"):
        return False
    is_plain = found["word"][0].isupper() and found["word"].endswith(("s", "S", "ent"))
    is_apart = re.fullmatch(r"[^A-Za-z][ \t]|.\t", before) or (is_plain and before[-1:] == " ")
    return begins_a_line or bool(is_apart and (":" in found[0] or before[0] in ".;"))
