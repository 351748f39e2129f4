"""What took work to make, kept in this process's memory for whoever asks next."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock, Semaphore
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from django.db import connection

from campaigns.progress import report

T = TypeVar("T")


class MemoryCache(Generic[T]):
    """When it is full, what was asked for longest ago goes. The newest stays, however large."""

    def __init__(self, most_bytes: int) -> None:
        self.room = most_bytes
        self.kept = OrderedDict[Hashable, tuple[T, int]]()
        self.making = WeakValueDictionary[Hashable, Semaphore]()
        self.lock = Lock()

    def get(self, key: Hashable) -> T | None:
        with self.lock:
            if found := self.kept.get(key):
                self.kept.move_to_end(key)
        return found[0] if found else None

    def keep(self, key: Hashable, value: T, size: int) -> T:
        with self.lock:
            if key not in self.kept:
                self.kept[key], self.room = (value, size), self.room - size
            while self.room < 0 and len(self.kept) > 1:
                self.room += self.kept.popitem(last=False)[1][1]
        return value

    def made_once(self, key: Hashable, make: Callable[[], T], size: Callable[[T], int]) -> T:
        """Those who ask while it is being made wait for it."""
        with self.lock:
            turn = self.making.setdefault(key, Semaphore())
        while not turn.acquire(timeout=0.1):
            connection.close()  # or those who wait would hold the whole pool
            report("waiting")
        try:
            value = self.get(key) or make()
            return self.keep(key, value, size(value))
        finally:
            turn.release()

    def clear(self) -> None:
        with self.lock:
            self.room += sum(size for _, size in self.kept.values())
            self.kept.clear()
