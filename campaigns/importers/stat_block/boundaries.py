"""Where a block begins and ends: its name, and the next creature that was copied with it."""

import re

from campaigns.importers.draft import Draft
from campaigns.importers.stat_block.figures import PRIMARY, STATISTIC, statistics_in
from campaigns.importers.stat_block.report import not_understood, tidy
from campaigns.importers.stat_block.vocabulary import STATISTICS, TITLES
from rules.core.message import msg

_NAMED = re.compile(r"^•?(?:name|nome)[ \t]?[:\t][ \t]?(\S.*)", re.IGNORECASE | re.MULTILINE)
_POINTS = re.compile(r"\(?-?[0-9]{1,4}[- ](?:points?|pts|pontos)\.?\)?:?$", re.IGNORECASE)
_BEFORE_FIGURES = re.compile(r"([^\n(0-9]{1,80}?)(?: ?\(| - )")
_MOST_WORDS = 10


def split_name(draft: Draft, text: str) -> str:
    """Takes the name from a line that says "Name:", or else from the first."""
    if found := _NAMED.search(text):
        draft.name = tidy(found[1].partition("\t")[0])
        return text[: found.start()] + text[found.start(1) :].removeprefix(
            found[1].partition("\t")[0]
        )
    # "Ogre (SM +1)", or a whole block in brackets after its name.
    if (found := _BEFORE_FIGURES.match(text)) and STATISTIC.match(text, found.end()):
        rest = text[found.end() :]
        is_open = rest.count(")") > rest.count("(")
        text = f"{found[1]}\n{re.sub(r'[)][.]?$', '', rest) if is_open else rest}"
    line = text.partition("\n")[0]
    stated = statistics_in(line)
    name = line[: stated[0].start()] if stated else line
    title = re.search(rf"(?:^•?|[.;:-] ){TITLES.pattern}:? ?$", name[-60:])
    name = name.removesuffix(title[0]) if title else name
    if len(name.split()) > _MOST_WORDS or STATISTIC.match(text.lstrip("•")):
        return text
    if points := _POINTS.search(name[-30:].strip()):
        not_understood(draft, points[0])
    draft.name = tidy(name.strip().removesuffix(points[0]) if points else name)
    return text[len(name) :].lstrip(" .;:-")


def split_second(draft: Draft, text: str) -> str:
    """A second creature is left out, so that its attacks do not become the first one's."""
    lines, seen = text.split("\n"), set[str | None]()
    for nth, line in enumerate(lines):
        stated = statistics_in(line)
        keys = [STATISTICS.get(each["labels"]) for each in stated if each["value"][0].isdigit()]
        is_again = (
            keys[:1] == ["st"] and len(keys) > 2 and line.lstrip("•").startswith(stated[0][0])
        )
        if is_again and seen.issuperset(PRIMARY):
            kept = "\n".join(lines[:nth]).rstrip()
            last = kept.rpartition("\n")[2]
            name = "" if re.search(r"[0-9;,.]", last) else last
            start = tidy(f"{name} {line}")[:80]
            draft.warnings.append(msg("stat_block.second_block", start=start))
            return kept.removesuffix(name)
        seen.update(keys)
    return text
