import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import Error, connection

from deploy.backup import into_postgres, into_sqlite
from deploy.backup.database import own_connection
from deploy.backup.reading import BackupFile
from deploy.data import KEY_FILE
from deploy.environment import MAKE_A_SECRET
from deploy.preflight import check_the_database, database_in_use

_CURE = "Check that you may write to the data folder and the database, and that both have room."


class Command(BaseCommand):
    help = "Bring a whole server back from a backup: all of it, or none. Stop the server first."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--replace", action="store_true", help="save the present data, and then replace them"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        _refuse_anothers_folder()
        check_the_database()
        try:
            with options["file"].open("rb") as file:
                backup = BackupFile(file)
                self._restore(backup, options["replace"])
        except OSError as error:
            raise CommandError(f"Cannot read {options['file']}: {error.strerror}.") from None
        contents = backup.contents
        made = f"{contents.made:%Y-%m-%d %H:%M} UTC"
        self.stdout.write(f"Restored {contents.summary}, as of {made}, into {database_in_use()}")
        if contents.secret_key == settings.SECRET_KEY:
            self._give_up_the_key()

    def _give_up_the_key(self) -> None:
        """With it and this backup, anyone could make himself a reset link."""
        (settings.DATA / KEY_FILE).unlink(missing_ok=True)
        if os.environ.get("FLESHWOUND_SECRET_KEY"):
            self.stderr.write(f"The backup holds FLESHWOUND_SECRET_KEY. Change it. {MAKE_A_SECRET}")
        else:
            self.stdout.write("The backup holds the secret key, so the server will make a new one.")

    def _restore(self, backup: BackupFile, replace: bool) -> None:
        into = into_sqlite.restore if connection.vendor == "sqlite" else into_postgres.restore
        try:
            with own_connection():
                into(backup, replace, self.stdout.write)
        except OSError as error:
            cause = f"{error.strerror} ({error.filename or settings.DATA})"
            raise CommandError(f"Nothing was restored: {cause}. {_CURE}") from None
        except Error as error:
            cause = str(error).strip().rstrip(".")
            raise CommandError(f"Nothing was restored: {cause}. {_CURE}") from None


def _refuse_anothers_folder() -> None:
    """Root could write there, and would leave files that the server cannot."""
    if hasattr(os, "geteuid") and os.geteuid() == 0 != (owner := settings.DATA.stat().st_uid):
        raise CommandError(f"Restore as the owner of {settings.DATA} (user {owner}), not as root.")
