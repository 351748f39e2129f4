"""Finds the attacks in a section: where each begins, its name and skill, and where it ends."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from campaigns.importers.stat_block.brackets import outside, pieces
from campaigns.importers.stat_block.damage import DAMAGE, DICE, columns_in
from campaigns.importers.stat_block.figures import STATISTIC
from campaigns.importers.stat_block.report import tidy
from campaigns.importers.stat_block.sections import LISTS, Section
from campaigns.importers.stat_block.vocabulary import OR

LEAST_SKILL = 6  # a smaller number, unless it is plainly a skill, is a trait's level or a count
_LONGEST_NAME = 80

# The patterns below see a text in which these stand for damage, a column and a statistic.
_HARM, _COLUMN, _FIGURE = "\x01", "\x02", "\x03"
_PART = r"(?i:damage|dmg|dano|swing|swung|thrust|thrown|sw|thr)"
_GAP = rf"[\s:,=•-]{{0,6}}(?:(?:{_PART}|for|does)[\s:]{{1,3}})?\(?"
_SKILL = r"(?:[^\W\d][^()\n:;,\x01-\x03]{0,30}?[ :-]{1,3})?(?P<level>[0-9]{1,2})"
_MARKS = tuple(
    map(
        re.compile,
        (
            # Bite (14): ...    Bite (Brawling-14) 1d cut
            rf"\({_SKILL}(?P<remark>[^()\w\x01][^()\n\x01]{{0,30}})?\)"
            rf"(?:[ \t]?(?P<colon>:|-(?=\s))|(?={_GAP}[\x01\x02]))",
            # Bite (14: 1d cut)
            rf"\({_SKILL}[:,; -]{{1,3}}(?=\x01)",
            # Bite-14 1d cut    Bite: skill 14, 1d cut
            r"(?:[:,] (?:Brawling|Karate|Boxing|Briga)[ -]|[ :,@\t-]{1,3}(?i:skill:? |NH:? )?)"
            r"(?P<level>[0-9]{1,2})"
            rf"(?:(?<=-[0-9]{{2}})(?P<colon>:)|(?={_GAP}\x01))",
            # Bite: 1d cut
            rf"(?<![\x01\x02:,])(?::\s|[ \t]-[ \t]|[ \t])(?=(?:{_PART}[\s:]{{1,3}})?\(?\x01)",
        ),
    )
)
_NO_NAME = re.compile(rf"(?:{_PART}|(?i:follow-?up|linked|plus|costs?|does)|{OR})\b[^A-Z]*$")
_UNFINISHED = re.compile(rf"(?:[,+:]|\b{OR}|\bplus|\bwith|\band|(?i:follow-?up|linked))$")
_GOES_ON = re.compile(rf"•?(?:[\x01\x02]|{_PART}\b|(?i:follow-?up|linked|ranged|skill|costs)\b)")


class AttackLine(NamedTuple):
    name: str
    level: int | None
    remark: str  # beside its level
    text: str


def split_attacks(section: Section) -> Iterator[AttackLine | str]:
    """Its attacks, and the text between them."""
    text = section.text
    masked = _masked(text)
    heads = list(_heads(section, masked))
    starts = [start for start, _ in heads]
    yield text[: starts[0]] if heads else text
    for (start, mark), limit in zip(heads, [*starts[1:], len(text)], strict=False):
        end = mark.end() + _length(masked[mark.end() : limit])
        parts = mark.groupdict()
        level = int(parts["level"]) if "level" in parts else None
        name, own = tidy(text[start : mark.start()]), text[mark.end() : end]
        yield AttackLine(name, level, tidy(parts.get("remark") or ""), own)
        yield f"\n\n{text[end:limit]}"


def _masked(text: str) -> str:
    letters = list(text)
    for filler, spans in (
        (_HARM, [each.span() for each in DICE.finditer(text)]),
        (_FIGURE, [(each.start(), each.end("value")) for each in STATISTIC.finditer(text)]),
        (_COLUMN, [each[:2] for each in columns_in(text)]),
        (_HARM, [each.span() for each in DAMAGE.finditer(text)]),
    ):
        for start, end in spans:
            letters[start:end] = filler * (end - start)
    return "".join(letters)


def _heads(section: Section, masked: str) -> Iterator[tuple[int, re.Match[str]]]:
    """Where each name starts, and the mark that ends it."""
    bare = outside(masked)
    marks = (each for pattern in _MARKS for each in pattern.finditer(masked))
    taken = 0
    for mark in sorted(marks, key=lambda each: each.start()):
        if mark.start() < taken or bare[mark.start()] == "_":
            continue
        start = _name_start(bare, taken, mark.start())
        if _is_a_head(section, masked, taken, start, mark):
            yield start, mark
            taken = mark.end()


def _name_start(bare: str, least: int, end: int) -> int:
    """A comma is part of a name that opens its line: "Bayonet, Fine"."""
    start = max(least, end - _LONGEST_NAME)
    edges = list(re.finditer(r"[\n•;:\x01-\x03]\)?|\.\s", bare[start:end]))
    opens_a_line = edges[-1][0] in "\n•" if edges else start == 0
    start += edges[-1].end() if edges else 0
    if not opens_a_line:
        start += bare[start:end].rfind(",") + 1
        # In "1d cut at night Claw (12)", the name begins at its capital.
        capital = re.search(r"(?<![\w(])[A-ZÀ-Ý]", bare[start:end])
        start += capital.start() if capital else 0
    lead = re.match(rf"[\s.,)]*(?:(?:{OR}|and)\s)?", bare[start:end])
    return start + (lead.end() if lead else 0)


def _is_a_head(section: Section, masked: str, taken: int, start: int, mark: re.Match[str]) -> bool:
    name, parts = masked[start : mark.start()].strip(), mark.groupdict()
    before = masked[max(start - _LONGEST_NAME, 0) : start].rstrip(" \t")
    opens_a_line = before[-1:] in ("", "\n", "•")
    if not re.match(r"\.?\w", name) or name.isdigit() or (_NO_NAME.match(name) and taken):
        return False
    if "level" not in parts:
        is_apart = opens_a_line or (section.kind == "attacks" and ":" in mark[0])
        is_a_name = name[0].isupper() and len(name.partition("(")[0].split()) <= 4
        is_wrapped = taken and _UNFINISHED.search(before.rstrip("\n"))
        return is_apart and is_a_name and not is_wrapped and not _NO_NAME.match(name)
    is_boxed = mark[0].startswith("(")
    if int(parts["level"]) < LEAST_SKILL and not (is_boxed and parts.get("colon")):
        return False
    opens_a_sentence = opens_a_line or before.endswith(".")
    if section.kind in LISTS:
        harms = re.match(r"[^\n;]{0,60}\x01", masked[mark.end() : mark.end() + 61])
        return bool(harms and opens_a_sentence) or before.endswith((".\n", "\n\n"))
    if section.kind == "notes":
        return opens_a_sentence and (opens_a_line or bool(parts.get("colon"))) and name[0].isupper()
    follows_harm = not taken or _HARM in before or before.endswith(";")
    is_listed = section.kind == "attacks" and before.endswith((",", ";"))
    is_a_name = is_boxed or is_listed or name[0].isupper()
    return opens_a_line or (is_a_name and (opens_a_sentence or follows_harm))


def _length(masked: str) -> int:
    """How much of the text after a head is the attack's own."""
    own = pieces(masked, f"(?<=[{_HARM}{_COLUMN}]) (?={_FIGURE})")[0]  # "1d cr Dodge 9"
    first, *lines = pieces(own, "\n")
    length, above, gap = len(first), first, 0
    for line in lines:
        if not line:
            gap += 1
            continue
        if not (_GOES_ON.match(line) or not above.strip() or (not gap and _wraps(above, line))):
            break
        length, above, gap = length + gap + 1 + len(line), line, 0
    return length


def _wraps(above: str, line: str) -> bool:
    """In doubt it does not, and the GM is shown the line."""
    if line[0] in f"•{_FIGURE}":
        return False
    if line[0] in "(+-0123456789" or _COLUMN in line or _UNFINISHED.search(above[-12:]):
        return True
    return line[0].islower() and (_HARM in line or above[-1] not in f".{_HARM}{_COLUMN}")
