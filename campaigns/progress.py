"""How far slow work has got, for whoever is waiting for it."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Literal

from msgspec import Struct

Doing = Literal[
    "waiting",
    "importing",
    "erasing",
    "reading_file",
    "reading_log",
    "drawing",
    "fighting",
    "passing_time",
    "working_out",
]


class Progress(Struct, frozen=True):
    """It has `done` so much `of` the work. Both are 0 if it cannot tell."""

    doing: Doing
    done: int
    of: int


class Unwanted(Exception):
    """A listener raises this to stop the work."""


listener = ContextVar[Callable[[Progress], None] | None]("listener", default=None)


def report(doing: Doing, done: int = 0, of: int = 0) -> None:
    """Cheap enough for a thousand calls a second."""
    if hear := listener.get():
        hear(Progress(doing, done, of))
