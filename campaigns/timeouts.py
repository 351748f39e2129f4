"""How long each kind of work waits for the database."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from django.db import connection

SQLITE_PATIENCE_SECONDS = 8  # for its one write lock. A browser waits 10


class Timeouts(NamedTuple):
    """For PostgreSQL, in seconds, where 0 is for ever. A connection takes them as it is opened.

    After a `silence`, the server has as long again to show that it does not hang.
    """

    lock: int
    statement: int
    idle_in_transaction: int
    silence: int


AT_THE_TABLE = Timeouts(lock=5, statement=20, idle_in_transaction=30, silence=2)
ON_AN_ERRAND = Timeouts(lock=5, statement=600, idle_in_transaction=600, silence=2)
UNHURRIED = Timeouts(lock=0, statement=0, idle_in_transaction=0, silence=15)

timeouts = ContextVar("timeouts", default=AT_THE_TABLE)


@contextmanager
def unhurried() -> Iterator[None]:
    """For backups, migrations and the like."""
    connection.close()
    usual = timeouts.set(UNHURRIED)
    try:
        yield
    finally:
        timeouts.reset(usual)
        connection.close()
