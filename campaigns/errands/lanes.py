"""How much slow work goes on at once. No user can fill a lane, or lengthen its queue much."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Condition, Lock
from weakref import WeakValueDictionary

from django.db import connection

from campaigns.api.problems import Problem
from campaigns.progress import report
from rules.core.message import Words, msg

PATIENCE_SECONDS = 60


class _Places:
    """First come, first served: the first in the queue hold them."""

    def __init__(self, count: int) -> None:
        self.count, self.queue, self.changed = count, list[object](), Condition()

    @contextmanager
    def held(self, status: int, refusal: Words) -> Iterator[None]:
        ticket, deadline = object(), time.monotonic() + PATIENCE_SECONDS
        self.queue.append(ticket)
        try:
            while not self._comes_up(ticket):
                if time.monotonic() >= deadline:
                    raise Problem(status, "busy", refusal)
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
    def __init__(self, noun: Words, in_all: int, for_each: int) -> None:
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
        own = msg("errand.your_lane_is_full", work=self.noun, count=self.for_each)
        common = msg("errand.lane_is_full", work=self.noun, count=self.in_all)
        with share.held(429, own), self.places.held(503, common):
            yield


LONG = Lane(msg("errand.long_jobs"), in_all=4, for_each=2)
# A table in play waits for the next two, so they are apart, and no two users can fill them.
BRIEF = Lane(msg("errand.reviews"), in_all=5, for_each=2)
FILES = Lane(msg("errand.character_files"), in_all=3, for_each=1)
