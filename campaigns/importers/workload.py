"""How much of a file is read, and how much work it may ask for.

A reader counts a sheet's rows before it works on them. What is left to bound is here: the size of
each text, and the places where every row of one kind has to be tried against every row of another.
"""

from collections.abc import Iterable
from itertools import accumulate
from typing import Literal

from campaigns.importers.errors import UnreadableFile
from rules.core.message import msg

MAX_VALUES = 1_000_000  # of JSON, or XML's elements and attributes
MAX_GCS_ENTRIES = 100_000  # in all of its lists
MAX_COMPARISONS = 1_000_000
LONGEST_TEXT = 5000  # more than a sheet holds, so that a name or a column that is cut is refused

Counted = Literal["values", "entries"]
Compared = Literal["modifiers", "armor", "bonuses"]


def shortened(text: str, most: int = LONGEST_TEXT) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def require_few(count: int, most: int, what: Counted) -> None:
    if count > most:
        raise UnreadableFile("too_many", msg(f"file.too_many.{what}", most=most))


def require_few_values(json: bytes) -> None:
    """Before decoding, which takes some seventy bytes for each."""
    require_few(sum(map(json.count, b",[{")), MAX_VALUES, "values")


def require_workable(comparisons: Iterable[int], what: Compared) -> None:
    """It stops counting at the limit."""
    if any(total > MAX_COMPARISONS for total in accumulate(comparisons)):
        message = msg(f"file.too_much_work.{what}", most=MAX_COMPARISONS)
        raise UnreadableFile("too_many", message)
