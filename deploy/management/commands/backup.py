import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import Error, connection

from combat.management.campaign_command import refuse_an_empty_database
from combat.management.files import refuse_to_overwrite
from deploy.backup.database import own_connection
from deploy.backup.folders import dated, keep_only
from deploy.backup.writing import UnreadableDatabase, back_up
from deploy.data import KEY_FILE
from deploy.preflight import database_in_use

_NAME = "fleshwound"


class Command(BaseCommand):
    help = "Write the whole server to a ZIP file. Play can go on meanwhile."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="or a folder, to write a dated file into")
        parser.add_argument("--force", action="store_true", help="replace the file if it exists")
        parser.add_argument(
            "--keep", type=int, metavar="N", help="leave only the folder's N latest dated backups"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        keep = options["keep"]
        try:
            path = _destination(options["file"], options["force"], keep)
            with own_connection():
                refuse_an_empty_database()
                contents = back_up(path)
        except OSError as error:
            raise CommandError(f"Cannot write {options['file']}: {error.strerror}.") from None
        except Error as error:
            raise UnreadableDatabase(error) from None
        self.stdout.write(f"Backed up {contents.summary} from {database_in_use()} to {path}")
        # A server that has lost its data must not push out the backups that still have them.
        if keep and contents.has_accounts:
            keep_only(keep, _NAME, path)


def _destination(typed: str, force: bool, keep: int | None) -> Path:
    path = Path(typed)
    if keep is not None and keep < 1:
        raise CommandError("--keep must be 1 or more.")
    if path.is_dir():
        return dated(path, _NAME)
    if keep or typed.endswith(("/", os.sep)):
        raise CommandError(f"There is no folder {path}. Dated backups need one that exists.")
    in_use = (connection.settings_dict["NAME"], settings.DATA / KEY_FILE)
    if path.resolve() in (Path(each).resolve() for each in in_use):
        raise CommandError(f"{path} is the server's own. Name another file.")
    refuse_to_overwrite(path, force)
    return path
