"""How far slow work has got, for whoever is waiting for it."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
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


@contextmanager
def time_limit(seconds: float, overdue: Exception) -> Iterator[None]:
    """A later report raises `overdue`. It is the processor's time, which a busy machine spares."""
    soonest, deadline = time.monotonic() + seconds, time.thread_time() + seconds
    usual = listener.get()

    def hear(progress: Progress) -> None:
        if time.monotonic() > soonest and time.thread_time() > deadline:  # the first is cheaper
            raise overdue
        if usual:
            usual(progress)

    token = listener.set(hear)
    try:
        yield
    finally:
        listener.reset(token)
