"""The statistics: "ST 13", "Parry/Block: 9", "Move: 4 (Air Move 12)"."""

import re
from collections.abc import Container, Iterator
from itertools import groupby
from typing import NamedTuple

from campaigns.importers.draft import Draft
from campaigns.importers.stat_block.brackets import outside, pieces
from campaigns.importers.stat_block.report import left_to_the_gm, not_understood, tidy
from campaigns.importers.stat_block.vocabulary import DAMAGE_TYPES, HARMS, PLACES, STATISTICS
from campaigns.importers.text import one_line

PRIMARY = ("st", "dx", "iq", "ht")

_LABEL = STATISTICS.pattern
_DICE = r"[0-9]{1,3}d6?(?:[-+][0-9]{1,3})?"
_NUMBER = r"[-+]?[0-9]{1,9}(?:,[0-9]{3}|[.,][0-9]{1,3})?(?![0-9d])"
_REMARK = r"\s?\((?P<remark>[^()]{0,200})\)"
STATISTIC = re.compile(
    rf"(?<![\w/])(?P<labels>{_LABEL}(?: ?/ ?{_LABEL}){{0,3}})\.?"
    rf"(?P<mark>[ \t]?(?:[:=]|-(?=\s)))?\s{{0,9}}"
    rf"(?P<value>{_DICE}(?: ?/ ?{_DICE})?"
    rf"(?![-+\w(]| ?(?:por |de )?(?:{DAMAGE_TYPES.pattern}|{HARMS.pattern}))"
    rf"|{_NUMBER}(?: ?/ ?{_NUMBER}){{0,3}}(?:\*|[FU]\b)?|(?i:n/?a|none|no)\b|-(?!\w|[ \t]?[-+0-9]))"
    rf"(?: ?lbs?\b\.?)?(?:{_REMARK})?"
)
# What goes on from a DR: "vs. fire only", ", 2 (limbs)", "torso, 2 limbs".
_MORE_DR = re.compile(
    rf"(?:[,/+][0-9]{{1,4}}|,? (?!{_LABEL})(?:\+?[0-9]{{1,4}}\*? )?(?:\([^()]{{1,60}}\)"
    rf"|(?!(?<=, )[A-Z]){PLACES.pattern}(?:(?:/| and | e ){PLACES.pattern}){{0,6}}"
    rf"(?=[,;.\n\t]|$| {_LABEL})"
    rf"|(?i:vs\.?|versus|against|on|contra)"
    rf"(?: (?!{_LABEL})[^\W\d][\w/+-]{{0,40}}){{1,6}})){{1,8}}"
)
_STOPS = r"(?<=[;\n])|(?<=[.,][ \t])"
_WEIGHT = re.compile(r"(?:Weight:? )?[0-9][0-9,.]{0,9} (lbs?|tons?|oz|kg)")
_LABELLED = re.compile(r"•?([A-Z][^\n:;]{0,80}):\s(?=.*\w)", re.DOTALL)
# A line goes on from the one before, unless it starts with a capital or a bullet.
_NEW_LINE = r"(?<=[.\n])\n|\n(?=[A-ZÀ-Ý•])(?!N/?A\b|None\b)"


class Figure(NamedTuple):
    key: str
    label: str
    value: str
    remark: str
    has_colon: bool
    is_shared: bool  # with another label, as in "Parry/Block 9"

    def __str__(self) -> str:
        return f"{self.label} {self.value}" + (f" ({self.remark})" if self.remark else "")


class Figures:
    """All that a block states, in order."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.stated: dict[str, list[Figure]] = {}

    def read(self, text: str) -> None:
        """Text in which statistics are expected."""
        for line in lines_in(text):
            found = statistics_in(line)
            if not found and (labelled := _LABELLED.match(line)):
                left_to_the_gm(self._draft, labelled[1], line[labelled.end() :])
                continue
            for scrap in self._take(line, found):
                for each in pieces(scrap, "\n"):
                    if not _WEIGHT.fullmatch(tidy(each)):
                        not_understood(self._draft, each)

    def take_strays(self, text: str, own: Container[str], by_lines: bool = True) -> str:
        """Takes statistics that are still lacking from between another text's stops.

        Those that are its `own` stay, as a weapon's Parry does, unless they stand beside others
        or, with `by_lines`, begin a line.
        """
        kept = [""]
        for is_stated, group in groupby(pieces(f"{text}\n", _STOPS), key=self._are_lacking):
            run = "".join(group)
            found = statistics_in(run) if is_stated else []
            begins_a_line = kept[-1].endswith("\n")
            # "Enhanced" may end the line above "Move 1; Fit".
            is_wrapped = begins_a_line and kept[-1][-2:-1].isalpha() and not run.endswith("\n")
            is_foreign = any(figure.key not in own for each in found for figure in _figures(each))
            if found and (is_foreign or (by_lines and begins_a_line)) and not is_wrapped:
                self._take(run, found)
                run = "\n" * run.endswith("\n")
            kept.append(run)
        return "".join(kept)

    def _are_lacking(self, text: str) -> bool:
        found = statistics_in(text) if re.search("[0-9]", text) else []
        keys = {figure.key for each in found for figure in _figures(each)}
        has_more = any(re.search(r"\w", scrap) for scrap in _scraps(text, found))
        return bool(keys) and (keys - {"dr"}).isdisjoint(self.stated) and not has_more

    def _take(self, text: str, found: list[re.Match[str]]) -> list[str]:
        for each in found:
            for figure in _figures(each):
                self.stated.setdefault(figure.key, []).append(figure)
        return _scraps(text, found)


def lines_in(text: str) -> list[str]:
    """Wrapped ones are kept whole, as is a label that the wrapping has broken."""
    whole = STATISTIC.sub(lambda found: one_line(found[0]), text)
    return [line.strip() for line in pieces(whole, _NEW_LINE) if line.strip()]


def statistics_in(line: str) -> list[re.Match[str]]:
    """Not the one in "a guard with ST 12 friends", nor any in brackets."""
    bare = outside(line)
    found = [each for each in STATISTIC.finditer(line) if bare[each.start()] != "_"]
    found = [each for each in found if any(_figures(each))]
    before = line[: found[0].start()].rstrip() if found else ""
    return found if len(found) > 1 or before[-1:] in ("", *";,.•") else []


def _figures(found: re.Match[str]) -> Iterator[Figure]:
    labels, value = [each.strip() for each in found["labels"].split("/")], found["value"]
    values = value.replace(" ", "").split("/") if value[0].isdigit() else [value]
    is_shared = len(values) < len(labels)
    if len(values) != len(labels):
        values = [value.replace(" ", "")] * len(labels)
    for label, each in zip(labels, values, strict=True):
        key = STATISTICS.get(label) or ""
        is_dice = bool(re.match(_DICE, each))
        # A template's "ST+2" is no score, but "ST-12" is written like a skill.
        if is_dice == (key in ("damage", "thrust", "swing")) and (key == "sm" or each[0] != "+"):
            remark = one_line(found["remark"] or "")
            if key == "dr" and (more := _more_dr(found)):
                each, remark = each + (f" ({remark})" if remark else "") + more, ""
            each = each if key == "sm" else each.removeprefix("-")
            yield Figure(key, label, each, remark, bool(found["mark"]), is_shared)


def _more_dr(found: re.Match[str]) -> str:
    more = _MORE_DR.match(found.string, found.end())
    return more[0] if more and STATISTICS.get(found["labels"]) == "dr" else ""


def _scraps(text: str, found: list[re.Match[str]]) -> list[str]:
    ends = [0, *(each.end() + len(_more_dr(each)) for each in found)]
    starts = [*(each.start() for each in found), len(text)]
    return [text[end:start] for end, start in zip(ends, starts, strict=True)]
