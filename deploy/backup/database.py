"""The connections, transactions and locks that backing up, restoring and migrating need."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.db import DEFAULT_DB_ALIAS, Error, connection, connections, transaction
from django.db.utils import load_backend

_SCHEMA_LOCK = int.from_bytes(b"fleshwnd")


@contextmanager
def own_connection(**changes: Any) -> Iterator[None]:
    """This thread's default for a while. It has no pool, which would open others."""
    usual = connections[DEFAULT_DB_ALIAS]
    settings = usual.settings_dict | changes
    settings["OPTIONS"] = {
        key: value for key, value in settings["OPTIONS"].items() if key != "pool"
    }
    own = load_backend(settings["ENGINE"]).DatabaseWrapper(settings, DEFAULT_DB_ALIAS)
    connections[DEFAULT_DB_ALIAS] = own
    try:
        yield
    finally:
        connections[DEFAULT_DB_ALIAS] = usual
        own.close()


def run(statement: str) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement)
        return list(cursor.fetchall()) if cursor.description else []


@contextmanager
def snapshot() -> Iterator[None]:
    """Every read sees the same moment, and no writer waits."""
    if connection.vendor != "sqlite":
        with transaction.atomic():
            run("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
        return
    sqlite: Any = connection  # its usual mode, IMMEDIATE, would take the writers' lock
    sqlite.ensure_connection()
    usual, sqlite.transaction_mode = sqlite.transaction_mode, "DEFERRED"
    try:
        with transaction.atomic():
            yield
    finally:
        sqlite.transaction_mode = usual


@contextmanager
def all_or_nothing() -> Iterator[None]:
    """A transaction that migrations can run in. SQLite's need foreign keys off beforehand."""
    with connection.constraint_checks_disabled(), transaction.atomic():
        yield


@contextmanager
def schema_lock() -> Iterator[None]:
    """One process at a time changes a PostgreSQL database's tables. The others wait."""
    if connection.vendor == "sqlite":
        yield
        return
    run(f"SELECT pg_advisory_lock({_SCHEMA_LOCK})")
    try:
        yield
    finally:
        with suppress(Error):  # a lost connection has let go already
            run(f"SELECT pg_advisory_unlock({_SCHEMA_LOCK})")
