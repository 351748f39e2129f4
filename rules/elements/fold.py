"""Adding elements up. The table, the exact odds and the kernel's loader all come here."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rules.core.message import Words
from rules.core.ratio import ONE, Ratio, product, times_up
from rules.elements.facts import Facts, fit
from rules.elements.kinds import BonusElement, Element, LimitElement, ScaleElement


class Row(NamedTuple):
    """An element as someone has it, with its `when` as bits. `label` names it in a sum."""

    element: Element
    label: Words
    entry: str  # its id in the catalog, if it has one
    all: Facts
    any: Facts
    none: Facts
    self_control: int | None = None


def row_of(element: Element, label: Words, entry: str = "", self_control: int | None = None) -> Row:
    return Row(element, label, entry, *element.when.masks, self_control)


def holding(rows: Iterable[Row], true: Facts) -> list[Row]:
    return [row for row in rows if fit(true, row.all, row.any, row.none)]


def shares(rows: Sequence[Row], base: int) -> Iterator[tuple[Row, int]]:
    """What each does to the `base`: bonuses first, then scales, then limits. It rounds once."""
    total = base
    for row in rows:
        if isinstance(row.element, BonusElement):
            total += row.element.value
            yield row, row.element.value
    added, ratio = total, ONE
    for row in rows:
        if isinstance(row.element, ScaleElement):
            ratio = product(ratio, Ratio(row.element.times, row.element.over))
            before, total = total, times_up(added, ratio)
            yield row, total - before
    for row in rows:
        if isinstance(row.element, LimitElement):
            before, least, most = total, row.element.least, row.element.most
            total = total if least is None else max(total, least)
            total = total if most is None else min(total, most)
            yield row, total - before


def fold(rows: Sequence[Row], base: int = 0) -> int:
    return base + sum(share for _, share in shares(rows, base)) if rows else base


def scale(rows: Iterable[Row]) -> Ratio:
    """For a rule that does its own rounding."""
    ratio = ONE
    for row in rows:
        if isinstance(row.element, ScaleElement):
            ratio = product(ratio, Ratio(row.element.times, row.element.over))
    return ratio
