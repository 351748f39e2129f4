"""How much slow work goes on at once. No user can fill a lane, or lengthen its queue much."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock, Semaphore
from weakref import WeakValueDictionary

from django.db import connection

from campaigns.api.problems import Problem
from campaigns.progress import report

PATIENCE_SECONDS = 60


class Lane:
    def __init__(self, noun: str, in_all: int, for_each: int) -> None:
        self.noun, self.in_all, self.for_each = noun, in_all, for_each
        self.places = Semaphore(in_all)
        self.shares = WeakValueDictionary[int, Semaphore]()
        self.lock = Lock()

    @contextmanager
    def turn(self, user: int) -> Iterator[None]:
        """A user queues behind himself first, and only then with the others."""
        if not connection.in_atomic_block:
            connection.close()  # or those who wait would hold the whole pool
        with self.lock:
            share = self.shares.setdefault(user, Semaphore(self.for_each))
        own = f"The server works on your {self.noun} {self.for_each} at a time."
        common = f"The server works on {self.noun} {self.in_all} at a time, and is busy."
        with _held(share, 429, own), _held(self.places, 503, common):
            yield


@contextmanager
def _held(place: Semaphore, status: int, limit: str) -> Iterator[None]:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not place.acquire(timeout=min(0.5, PATIENCE_SECONDS)):
        if time.monotonic() >= deadline:
            raise Problem(status, "busy", f"{limit} Try again soon.")
        report("waiting")
    try:
        yield
    finally:
        place.release()


LONG = Lane("long jobs", in_all=4, for_each=2)
# Apart from those, so that a replay does not wait for an export: these take a second or two.
BRIEF = Lane("reviews and previews", in_all=3, for_each=2)
# Apart from those, since a table waits for these: they take seconds at most, and much memory.
FILES = Lane("character files", in_all=2, for_each=1)
