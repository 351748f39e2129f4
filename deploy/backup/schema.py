"""The migrations that this release knows, and the tables that some of them make."""

from collections.abc import Collection
from importlib.metadata import version

from django.core.management.base import CommandError
from django.core.management.sql import emit_post_migrate_signal
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from deploy.backup.tables import Table


def release() -> str:
    return version("fleshwound")


class NewerDatabase(CommandError):
    pass


class Schema:
    """Its migrations are named as in "combat.0001_initial"."""

    def __init__(self, migrations: Collection[str]) -> None:
        self._loader = MigrationLoader(None)
        self._known = {".".join(key): key for key in self._loader.disk_migrations}
        self.migrations = sorted(migrations)
        self.unknown = [name for name in self.migrations if name not in self._known]
        self.is_latest = self._known.keys() == set(migrations)

    @classmethod
    def present(cls) -> "Schema":
        schema = cls([".".join(key) for key in MigrationRecorder(connection).applied_migrations()])
        if schema.unknown:
            how = "with --replace" if connection.vendor == "sqlite" else "into an empty database"
            raise NewerDatabase(
                f"A newer Fleshwound has migrated this database: {release()} does not know "
                f"{schema.unknown[-1]}. Install the newer one again, or restore a backup from "
                f"before the upgrade {how}. There should be one in the data folder's backups/."
            )
        return schema

    def tables(self) -> list[Table]:
        """As they were then, whatever the models are now."""
        state = self._loader.project_state([self._known[name] for name in self.migrations])
        models = state.apps.get_models(include_auto_created=True)
        stored = (model for model in models if model._meta.managed and not model._meta.proxy)
        return sorted(map(Table, stored), key=lambda table: table.name)

    def create(self) -> None:
        """With no rows: `post_migrate` would number the permissions in its own way."""
        executor = MigrationExecutor(connection)
        plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
        executor.migrate([], [step for step in plan if str(step[0]) in self.migrations])


def settle(action: str, *details: object) -> None:
    """Between the migrations of one transaction: PostgreSQL alters no table with checks to come."""
    if action.endswith("apply_start") and connection.vendor != "sqlite":
        connection.check_constraints()


def bring_up_to_date() -> None:
    """As `migrate` does, but within a transaction that has changed rows."""
    executor = MigrationExecutor(connection, settle)
    executor.migrate(executor.loader.graph.leaf_nodes())
    emit_post_migrate_signal(0, False, connection.alias)
