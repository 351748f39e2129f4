"""The entries of a list, whether it is run on and wrapped, or has one on each line."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from campaigns.importers.stat_block.brackets import outside, pieces
from campaigns.importers.text import one_line
from campaigns.importers.traits import is_known

_FULL_STOP = r"(?<!\bvs)(?<!\bp)(?<!\betc)\.(?:\s|$)|\n\n(?![a-z0-9(])"
_LEADS = re.compile(r"(?:and|or|one of|e) (?=[A-Z])")
_COLUMN = r"\t+(?=[A-Z])(?!(?:ST|DX|IQ|HT|Will|Per)(?:[-+\t]|$))"


class Entry(NamedTuple):
    text: str
    is_after_the_end: bool  # of the list's first sentence, where prose may follow


def entries_in(text: str) -> Iterator[Entry]:
    for nth, sentence in enumerate(pieces(text.strip(" \t"), _FULL_STOP)):
        for run in _unwrapped(sentence):
            for each in _separated(run):
                entry = one_line(each).strip(" ,.:")
                if entry and entry.casefold() not in ("none", "n/a", "-"):
                    lead = _LEADS.match(entry)
                    yield Entry(entry[lead.end() if lead else 0 :], nth > 0 and "•" not in run)


def _unwrapped(text: str) -> list[str]:
    lines = pieces(text, "\n+")
    runs = [[lines[0]]]
    for nth, (above, line) in enumerate(pairwise(lines)):
        if _goes_on(above, line, is_first=nth == 0):
            runs[-1].append(line)
        else:
            runs.append([line])
    return [" ".join(run) for run in runs]


def _goes_on(above: str, line: str, is_first: bool) -> bool:
    """Whether the line is the rest of the one above. `is_first`: that one is the title's."""
    if not above.strip() or not line or line[0] == "•":
        return False
    tail, head = pieces(above, "[;,]")[-1].strip(" •\t"), pieces(line, "[;,]")[0]
    if line[0] in "(-0123456789" and not re.match("[0-9]+°", line):
        return True
    if line[0].islower() and not above.islower():
        return True
    if not tail or is_known(f"{tail} {head}") > is_known(tail):
        return True
    if tail[-1] in ")0123456789" and not re.match(r"(ST|DX|IQ|HT|Will|Per)\b", line):
        return False
    is_run_on = re.search("[;,]", outside(above + (line if is_first else "")))
    return bool(is_run_on) and not is_known(tail)


def _separated(run: str) -> Iterator[str]:
    """At semicolons. Commas part entries where there are none, or where they plainly do."""
    has_semicolons = ";" in outside(run)
    for entry in pieces(run.replace("•", " "), f";|{_COLUMN}|(?<=-[0-9]{{2}}) (?=[A-Z])"):
        parts = pieces(entry, r",(?! ?[0-9])")
        if is_known(entry) and "(" not in entry:
            yield entry  # "Pain Threshold, High"
        elif not has_semicolons or any(is_known(x) or x[-1:].isdigit() for x in parts):
            for part in parts:
                both = pieces(part, " and ")
                yield from both if any(map(is_known, both)) else [part]
        else:
            yield entry
