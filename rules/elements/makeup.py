"""All the elements that someone has, filed so that a rule reads only its own."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from rules.elements.facts import Facts, family
from rules.elements.fold import Row, fold, holding
from rules.elements.hooks import Flag, Hook, Key
from rules.elements.kinds import BonusElement, FlagElement, When, key_of


class Ask(Protocol):
    """Gives someone's rows that take hold there, if these facts are true."""

    def __call__(self, key: Key, true: Facts = 0) -> Sequence[Row]: ...


class Makeup:
    def __init__(self, rows: Iterable[Row]) -> None:
        self.filed: dict[Key, list[Row]] = {}
        self.in_sheet: dict[Key, list[Row]] = {}
        self.switched: list[Row] = []
        flags = []
        for row in rows:
            element = row.element
            if element.switched:
                self.switched.append(row)
                continue
            is_counted = isinstance(element, BonusElement) and element.in_sheet
            (self.in_sheet if is_counted else self.filed).setdefault(key_of(element), []).append(
                row
            )
            if isinstance(element, FlagElement) and element.when == When():
                flags.append(element.flag)
        self.flags = family("has", flags)

    def rows(self, key: Key, true: Facts = 0) -> Sequence[Row]:
        filed = self.filed.get(key)
        return holding(filed, true | self.flags) if filed else ()

    def amount(self, hook: Hook, base: int = 0, true: Facts = 0) -> int:
        return fold(self.rows(hook, true), base)

    def has(self, flag: Flag, true: Facts = 0) -> bool:
        return bool(self.rows(flag, true))

    def counted(self, hook: Hook, true: Facts = 0) -> int:
        """What the sheet's own figures include already."""
        return fold(holding(self.in_sheet.get(hook, ()), true | self.flags))
