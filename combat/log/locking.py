"""One writer at a time for each campaign, and on SQLite, one in all."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from uuid import UUID
from weakref import WeakValueDictionary

from django.db import connection, transaction

from campaigns.api.problems import Problem, database_is_busy
from campaigns.timeouts import SQLITE_PATIENCE_SECONDS
from combat.log import sql
from combat.models import Log
from rules.core.message import msg

PATIENCE_SECONDS = 10

# SQLite has one writer in all, and makes the others poll. Queueing here is quicker.
_sqlite_turn = threading.RLock()
_queues = WeakValueDictionary[UUID, threading.Semaphore]()
_joining = threading.Lock()


def writers_turn() -> AbstractContextManager[object]:
    return _sqlites_turn() if connection.vendor == "sqlite" else nullcontext()


@contextmanager
def _sqlites_turn() -> Iterator[None]:
    """While another process has the lock, those in this queue would each wait for it in turn."""
    if not _sqlite_turn.acquire(timeout=SQLITE_PATIENCE_SECONDS):
        raise database_is_busy()
    try:
        yield
    finally:
        _sqlite_turn.release()


@contextmanager
def locked(campaign: UUID) -> Iterator[Log]:
    """A transaction. On SQLite every table waits for it, so keep it to milliseconds."""
    with writers_turn(), transaction.atomic():
        log = sql.select_log(campaign, for_update=True)
        yield log or Log.objects.select_for_update().get_or_create(campaign_id=campaign)[0]


@contextmanager
def claimed(campaign: UUID) -> Iterator[Log]:
    """A log for one command, which may take its time: only its own table waits.

    On SQLite no transaction is open yet. None is needed, since one process takes all commands.
    """
    with _in_turn(campaign):
        if connection.vendor == "sqlite":
            yield sql.select_log(campaign) or Log.objects.get_or_create(campaign_id=campaign)[0]
        else:
            with locked(campaign) as log:
                yield log


@contextmanager
def writing() -> Iterator[None]:
    """To a log that is claimed."""
    with writers_turn(), transaction.atomic() if connection.vendor == "sqlite" else nullcontext():
        yield


@contextmanager
def _in_turn(campaign: UUID) -> Iterator[None]:
    with _joining:
        queue = _queues.setdefault(campaign, threading.Semaphore())
    if not queue.acquire(blocking=False):
        if not connection.in_atomic_block:
            connection.close()  # or one table's queue would hold the whole pool
        if not queue.acquire(timeout=PATIENCE_SECONDS):
            raise Problem(503, "busy", msg("log.busy"))
    try:
        yield
    finally:
        queue.release()
