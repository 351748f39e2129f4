"""Restores into PostgreSQL, in one transaction."""

import time

from django.core.management.base import CommandError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from deploy.backup.database import all_or_nothing, run, schema_lock
from deploy.backup.loading import Tell, load, save_what_is_there
from deploy.backup.reading import BackupFile
from deploy.backup.schema import Schema

# PostgreSQL's own workers belong to no user.
_OTHERS = """SELECT 1 FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid() AND usesysid IS NOT NULL"""
# Migrations make these with SQL of their own, so no model names them.
_UNMODELLED = [("TABLE", "combat_unsealed"), ("FUNCTION", "combat_refuse_change()")]


def restore(backup: BackupFile, replace: bool, tell: Tell) -> None:
    _refuse_if_in_use()
    with schema_lock():
        present = Schema.present()
        save_what_is_there(replace, tell)
        with all_or_nothing():
            _drop(present)
            load(backup)
            run("ANALYZE " + ", ".join(connection.introspection.django_table_names(True)))


def _refuse_if_in_use() -> None:
    for _ in range(5):
        if not (others := run(_OTHERS)):
            return
        time.sleep(0.1)  # a connection that has just closed is listed a little longer
    raise CommandError(
        f"The database has other connections ({len(others)}). "
        "Stop every server and worker that uses it, and restore then."
    )


def _drop(schema: Schema) -> None:
    """Only what is ours, since the database may be shared."""
    names = [MigrationRecorder.Migration._meta.db_table, *(each.name for each in schema.tables())]
    for kind, name in [("TABLE", name) for name in names] + _UNMODELLED:
        run(f"DROP {kind} IF EXISTS {name} CASCADE")
