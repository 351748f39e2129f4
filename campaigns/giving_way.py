"""Lets other tables by, in long work that has to stay in the web process.

Python would hand over by itself, but only after a wait, and a command needs a hundred handovers.
So past its first moments, such work naps every millisecond.
"""

import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar
from uuid import UUID

T = TypeVar("T")

GRACE_SECONDS = 0.01  # of the processor's time. An attack takes a third of it
_SLICE_SECONDS = 0.001
_BLINK_SECONDS = 0.00005  # for a table that plays alone: enough to let a newcomer in
_SHARED_SECONDS = 60


class _Work(threading.local):
    next_nap: float | None = None  # by the processor's clock
    soonest = 0.0  # by the wall's, which is far cheaper to read


class Naps:
    """While tables take turns, all long work together has a third of the time."""

    def __init__(self) -> None:
        self.lock, self.until = threading.Lock(), 0.0
        self.latest: UUID | None = None
        self.shared_until = 0.0

    def note_a_command(self, campaign: UUID) -> None:
        if self.latest not in (None, campaign):
            self.shared_until = time.monotonic() + _SHARED_SECONDS
        self.latest = campaign

    def after(self, worked: float) -> float:
        now = time.monotonic()
        if now > self.shared_until:
            return _BLINK_SECONDS
        with self.lock:
            self.until = max(self.until + worked, now) + 2 * worked
            return self.until - now


_work, naps = _Work(), Naps()


@contextmanager
def giving_way() -> Iterator[None]:
    """Elsewhere, as in an errand, `give_way` does nothing."""
    outer = _work.next_nap
    _work.next_nap, _work.soonest = outer or time.thread_time() + GRACE_SECONDS, 0
    try:
        yield
    finally:
        _work.next_nap = outer and _work.next_nap


def give_way() -> None:
    """Call it often, but never with SQLite's write lock."""
    if _work.next_nap is None or time.monotonic() < _work.soonest:
        return
    if (over := time.thread_time() - _work.next_nap) > 0:
        time.sleep(naps.after(_SLICE_SECONDS + over))
        _work.next_nap, over = time.thread_time() + _SLICE_SECONDS, -_SLICE_SECONDS
    _work.soonest = time.monotonic() - over


def politely(items: Iterable[T]) -> Iterator[T]:
    for each in items:
        give_way()
        yield each
