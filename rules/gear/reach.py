"""The distances at which a melee weapon strikes (B269, B388, B402)."""

import re
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from rules.character.sheet import Attack, Sheet
from rules.space.size import extra_reach

_COLUMN = re.compile(r"[C0-9][-,*C0-9]*")
_SPAN = re.compile(r"([0-9]{1,6})(?:-([0-9]{1,6}))?")


class Span(NamedTuple):
    """In yards. Close combat is 0."""

    shortest: int
    longest: int


class Reach(NamedTuple):
    spans: tuple[Span, ...]  # the nearest first

    @property
    def longest(self) -> int:
        return max(span.longest for span in self.spans)

    @property
    def is_close(self) -> bool:
        return self.spans[0].shortest == 0

    def covers(self, yards: int) -> bool:
        return any(span.shortest <= yards <= span.longest for span in self.spans)

    def __str__(self) -> str:
        return ",".join(
            "-".join(dict.fromkeys(str(end or "C") for end in span)) for span in self.spans
        )


def reach_of(attack: Attack, sheet: Sheet) -> Reach:
    """In the hands of this character. With no reach listed, it is C and 1, or C for a limb."""
    listed = _read(attack.stats.get("reach", ""))
    counted = size_counted(attack, sheet) if listed else 0
    *nearer, last = listed or (Span(0, int(not attack.unarmed)),)
    if sheet.sm != counted and "slam" not in attack.tags:
        longest = last.longest + extra_reach(sheet.sm) - extra_reach(counted)
        last = Span(last.shortest, max(longest, last.shortest, int(sheet.sm > 0)))
    return Reach((*nearer, last))


def size_counted(attack: Attack, sheet: Sheet) -> int:
    """The SM that its listed reach includes. A file's includes its character's own."""
    if attack.reach_sm is not None:
        return attack.reach_sm
    return sheet.sm if sheet.source else 0


def reach_counting(sheet: Sheet, includes_size: bool) -> Sheet:
    """With every attack saying whether its listed reach includes his size, if it did not say."""
    if sheet.sm <= 0:
        return sheet
    counted = sheet.sm * includes_size
    attacks, stowed = (
        tuple(replace(each, reach_sm=counted) if each.reach_sm is None else each for each in listed)
        for listed in (sheet.attacks, sheet.stowed)
    )
    return replace(sheet, attacks=attacks, stowed=stowed)


@lru_cache(maxsize=256)
def _read(column: str) -> tuple[Span, ...]:
    text = column.replace(" ", "").replace("–", "-").upper()[:40]
    found = (
        _SPAN.findall(text.replace("C", "0").replace("*", "")) if _COLUMN.fullmatch(text) else []
    )
    spans: list[Span] = []
    for near, far in sorted(sorted((int(one), int(other or one))) for one, other in found):
        if spans and near <= spans[-1].longest + 1:
            spans[-1] = Span(spans[-1].shortest, max(far, spans[-1].longest))
        else:
            spans.append(Span(near, far))
    return tuple(spans)
