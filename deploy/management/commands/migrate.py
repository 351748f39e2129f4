from typing import Any

from django.core.management.base import CommandError
from django.core.management.commands import migrate
from django.db import Error

from deploy.backup.database import all_or_nothing, schema_lock
from deploy.backup.folders import dated, keep_only, own_folder
from deploy.backup.schema import Schema, settle
from deploy.backup.writing import UnreadableDatabase, back_up
from deploy.preflight import check_the_database

_NAME, _KEPT = "before-migrating", 5


class Command(migrate.Command):
    help = "Bring the database up to date. It is backed up first."

    def handle(self, *args: Any, **options: Any) -> None:
        if options["prune"]:  # which is for migrations that are not known
            super().handle(*args, **options)
            return
        check_the_database()
        with schema_lock():
            try:
                schema = Schema.present()
            except Error as error:
                raise UnreadableDatabase(error) from None
            only_looks = options["plan"] or options["check_unapplied"]
            changes = not only_looks and (options["migration_name"] or not schema.is_latest)
            if not changes:
                super().handle(*args, **options)
                return
            if schema.migrations:
                self._back_up()
            # Or a failing upgrade, tried again and again, would leave only half-migrated backups.
            with all_or_nothing():
                super().handle(*args, **options)

    def migration_progress_callback(self, action: str, *details: Any, **more: Any) -> None:
        settle(action)
        super().migration_progress_callback(action, *details, **more)

    def _back_up(self) -> None:
        try:
            path = dated(own_folder(), _NAME)
            back_up(path)
        except CommandError as error:
            message = f"The database was not migrated, since it could not be backed up. {error}"
            raise CommandError(message) from None
        self.stdout.write(f"Before migrating, the database was backed up to {path}")
        keep_only(_KEPT, _NAME, path)
