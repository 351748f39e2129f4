"""Restores into a new SQLite file, which takes the present one's place only once it is whole."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management.base import CommandError
from django.db import Error, connection

from combat.management.files import put_in_place
from deploy.backup.database import all_or_nothing, own_connection, run
from deploy.backup.folders import dated, own_folder
from deploy.backup.loading import Tell, load, save_what_is_there
from deploy.backup.reading import BackupFile
from deploy.backup.schema import NewerDatabase
from deploy.backup.writing import UnreadableDatabase
from deploy.data import private_database, sole_use

_LOAD_QUICKLY = {"init_command": "PRAGMA cache_size=-50000; PRAGMA synchronous=FULL"}


def restore(backup: BackupFile, replace: bool, tell: Tell) -> None:
    path = Path(connection.settings_dict["NAME"])
    with sole_use(settings.DATA, "Stop it, and restore then."), _draft_of(path) as draft:
        is_unsaved = not _lock_and_save(path, replace, tell)
        with own_connection(NAME=draft, OPTIONS=_LOAD_QUICKLY):
            with all_or_nothing():
                load(backup)
            run("PRAGMA journal_mode=WAL")
        if is_unsaved:
            _move_aside(path, tell)
        else:
            run("PRAGMA journal_mode=DELETE")  # the old file's journal would corrupt the new one
            connection.close()
        put_in_place(draft, path)


@contextmanager
def _draft_of(path: Path) -> Iterator[Path]:
    folder = path.with_name("restoring")
    shutil.rmtree(folder, ignore_errors=True)  # a killed restore's
    folder.mkdir(mode=0o700)
    private_database(draft := folder / path.name)
    try:
        yield draft
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _lock_and_save(path: Path, replace: bool, tell: Tell) -> bool:
    """False if it cannot be backed up. The lock lasts until the connection closes."""
    try:
        for statement in ("PRAGMA busy_timeout=500", "PRAGMA locking_mode=EXCLUSIVE"):
            run(statement)
        run("BEGIN EXCLUSIVE")
        run("COMMIT")
        save_what_is_there(replace, tell)
    except (Error, UnreadableDatabase, NewerDatabase) as error:
        if getattr(error.__cause__, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY:
            raise CommandError(
                f"Another program, such as a worker, has {path} open. Stop it, and restore then."
            ) from None
        if not replace:
            raise CommandError(
                f"Cannot read {path}: {error}. With --replace, it is moved aside and replaced."
            ) from None
        return False
    return True


def _move_aside(path: Path, tell: Tell) -> None:
    connection.close()
    aside = dated(own_folder(), "set-aside", path.suffix)
    for ending in ("-shm", "-wal", "-journal", ""):
        if (file := Path(f"{path}{ending}")).exists():
            shutil.move(file, f"{aside}{ending}")
    tell(f"The database that was here could not be backed up, and is now {aside}")
