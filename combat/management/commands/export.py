from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import UUID

from django.core.management.base import BaseCommand, CommandError

from combat.log.chores import length_of
from combat.log.export.writing import export
from combat.management.campaign_command import find_campaign, progress_bar


class Command(BaseCommand):
    help = "Write a whole campaign, with its secrets and pictures, to a ZIP file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("campaign", type=UUID, help="its id, as in its page's address")
        parser.add_argument("file", type=Path)
        parser.add_argument("--force", action="store_true", help="replace the file if it exists")

    def handle(self, *args: Any, **options: Any) -> None:
        campaign, file = find_campaign(options["campaign"]), options["file"]
        if file.exists() and not (options["force"] and file.is_file()):
            raise CommandError(f"{file} exists. Name another file, or replace one with --force.")
        try:
            with (
                TemporaryDirectory(dir=file.parent) as folder,
                progress_bar(campaign.name, length_of(campaign.pk)) as show,
            ):
                draft = Path(folder, "export")
                with draft.open("wb") as output:
                    output.writelines(export(campaign, show))
                draft.replace(file)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        self.stdout.write(f"{campaign}: written to {file}.")
