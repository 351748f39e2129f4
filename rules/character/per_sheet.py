"""Remembering what has been worked out from a sheet, which has no hash and is never changed."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from rules.character.sheet import Sheet

T = TypeVar("T")


class _Same:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet

    def __hash__(self) -> int:
        return id(self.sheet)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other.sheet is self.sheet


def per_sheet(work: Callable[[Sheet], T]) -> Callable[[Sheet], T]:
    """So that a list of all his attacks does not read all his skills for each."""

    @lru_cache(maxsize=32)
    def remembered(same: _Same) -> T:
        return work(same.sheet)

    return lambda sheet: remembered(_Same(sheet))
