"""How much slow work goes on at once. No user can fill a lane, or lengthen its queue much."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Condition, Lock
from weakref import WeakValueDictionary

from django.db import connection

from campaigns.api.problems import Problem
from campaigns.progress import report

PATIENCE_SECONDS = 60


class _Places:
    """First come, first served: the first in the queue hold them."""

    def __init__(self, count: int) -> None:
        self.count, self.queue, self.changed = count, list[object](), Condition()

    @contextmanager
    def held(self, status: int, limit: str) -> Iterator[None]:
        ticket, deadline = object(), time.monotonic() + PATIENCE_SECONDS
        self.queue.append(ticket)
        try:
            while not self._comes_up(ticket):
                if time.monotonic() >= deadline:
                    raise Problem(status, "busy", f"{limit} Try again soon.")
                report("waiting")
            yield
        finally:
            with self.changed:
                self.queue.remove(ticket)
                self.changed.notify_all()

    def _comes_up(self, ticket: object) -> bool:
        with self.changed:
            seconds = min(0.5, PATIENCE_SECONDS)
            return self.changed.wait_for(lambda: ticket in self.queue[: self.count], seconds)


class Lane:
    def __init__(self, noun: str, in_all: int, for_each: int) -> None:
        self.noun, self.in_all, self.for_each = noun, in_all, for_each
        self.places = _Places(in_all)
        self.shares = WeakValueDictionary[int, _Places]()
        self.lock = Lock()

    @contextmanager
    def turn(self, user: int) -> Iterator[None]:
        """A user queues behind himself first, and only then with the others."""
        if not connection.in_atomic_block:
            connection.close()  # or those who wait would hold the whole pool
        with self.lock:
            share = self.shares.setdefault(user, _Places(self.for_each))
        own = f"The server works on your {self.noun} {self.for_each} at a time."
        common = f"The server works on {self.noun} {self.in_all} at a time, and is busy."
        with share.held(429, own), self.places.held(503, common):
            yield


LONG = Lane("long jobs", in_all=4, for_each=2)
# A table in play waits for the next two, so they are apart, and no two users can fill them.
BRIEF = Lane("reviews and previews", in_all=5, for_each=2)
FILES = Lane("character files", in_all=3, for_each=1)
