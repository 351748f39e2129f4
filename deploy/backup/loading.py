"""What a restore does in either database."""

from collections.abc import Callable

from django.core.management.base import CommandError
from django.core.management.color import no_style
from django.db import connection

from campaigns.models import Campaign, User
from deploy.backup.database import run
from deploy.backup.folders import dated, own_folder
from deploy.backup.format import LEFT_OUT
from deploy.backup.reading import BackupFile
from deploy.backup.schema import bring_up_to_date
from deploy.backup.writing import back_up

Tell = Callable[[str], object]


def save_what_is_there(replace: bool, tell: Tell) -> None:
    """A database that nobody has used is not worth saving."""
    tables = {User._meta.db_table, Campaign._meta.db_table}
    present = tables.intersection(connection.introspection.table_names())
    if not any(run(f"SELECT 1 FROM {table} LIMIT 1") for table in present):
        return
    if not replace:
        raise CommandError(
            "This database has accounts or campaigns already. "
            "With --replace, they are saved as a backup and then replaced."
        )
    path = dated(own_folder(), "before-restoring")
    tell(f"Saved what was here ({back_up(path).summary}) as {path}")


def load(backup: BackupFile) -> None:
    """Into a database with no tables, within `all_or_nothing`."""
    backup.schema.create()
    connection.check_constraints()  # on PostgreSQL, it defers again a key that a migration added
    for table in backup.tables:
        if table.name not in LEFT_OUT:
            table.insert(backup.rows(table))
    models = [table.model for table in backup.tables]
    for statement in connection.ops.sequence_reset_sql(no_style(), models):
        run(statement)
    connection.check_constraints()
    bring_up_to_date()
