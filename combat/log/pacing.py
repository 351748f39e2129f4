"""A long job writes in steps of a few milliseconds, so that the tables write in between."""

import os
import shutil
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from operator import itemgetter
from pathlib import Path
from typing import Any, TypeVar

from django.conf import settings
from django.db import connection, transaction
from django.db.models import QuerySet
from django.db.models.functions import Length

from campaigns.api.problems import Problem
from combat.log.locking import writers_turn
from rules.core.message import msg

T = TypeVar("T")

STEP_ROWS, STEP_BYTES = 200, 250_000
_LISTED = 2000
# The job copies SQLite's write-ahead log into the database before a table's command has to.
_CHECKPOINT_PAGES = 600
_NORMAL = 1
_SPARE_BYTES = 8 << 20
_GAP, _LONGEST_GAP_SECONDS = 2, 0.2  # twice as long as the step


def portions(rows: Iterable[T], size: Callable[[T], int]) -> Iterator[list[T]]:
    """A step's worth each. A row that is larger than that goes alone."""
    portion, total = list[T](), 0
    for row in rows:
        total += size(row)
        if portion and (len(portion) == STEP_ROWS or total > STEP_BYTES):
            yield portion
            portion, total = [], size(row)
        portion.append(row)
    if portion:
        yield portion


def step() -> AbstractContextManager[object]:
    """A transaction that does not wait for the disk. The next ordinary one does, for both."""
    if connection.in_atomic_block:
        return transaction.atomic()
    return _sqlite_step() if connection.vendor == "sqlite" else _postgres_step()


def delete_in_steps(
    rows: QuerySet[Any], bulk: str, within: Callable[[], AbstractContextManager[object]] = step
) -> Iterator[int]:
    """Yields how many each step took. `bulk` names the column that makes a row large."""
    while listed := list(rows.values_list("pk", Length(bulk))[:_LISTED]):
        for portion in portions(listed, itemgetter(1)):
            doomed = rows.model.objects.filter(pk__in=[pk for pk, _ in portion])
            with within():
                doomed.delete()
            yield len(portion)


def require_disk(size: int) -> None:
    """No rollback takes steps back, and SQLite cannot delete from a disk that they have filled."""
    if connection.vendor != "sqlite":
        return
    with connection.cursor() as cursor:
        query = "SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size"
        (unused,) = cursor.execute(query).fetchone()
    if shutil.disk_usage(settings.DATA).free + unused < size + _SPARE_BYTES:
        raise Problem(507, "disk_full", msg("log.no_room_on_disk"))


@contextmanager
def _postgres_step() -> Iterator[None]:
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET LOCAL synchronous_commit = off")
        yield


@contextmanager
def _sqlite_step() -> Iterator[None]:
    """A writer that finds SQLite locked sleeps and tries again, so it needs gaps to wake in.

    A file's time says when the gap ends, so that jobs in other processes keep out of it too.
    """
    gap = Path(settings.DATA, "pace")
    with _pragma("synchronous", _NORMAL), _pragma("wal_autocheckpoint", _CHECKPOINT_PAGES):
        while True:
            time.sleep(_left_of(gap))
            with writers_turn(), transaction.atomic():
                if _left_of(gap):
                    continue
                began = time.perf_counter()
                yield
                rest = min(_GAP * (time.perf_counter() - began), _LONGEST_GAP_SECONDS)
                os.utime(gap, (0, time.time() + rest))
                return


def _left_of(gap: Path) -> float:
    if not gap.exists():
        gap.touch(0o600)
    left = gap.stat().st_mtime - time.time()
    return left if 0 < left <= _LONGEST_GAP_SECONDS else 0  # or the clock has been put back


@contextmanager
def _pragma(name: str, value: int) -> Iterator[None]:
    with connection.cursor() as cursor:
        (usual,) = cursor.execute(f"PRAGMA {name}").fetchone()
        cursor.execute(f"PRAGMA {name} = {value}")
        try:
            yield
        finally:
            cursor.execute(f"PRAGMA {name} = {usual}")
