from argparse import ArgumentParser
from pathlib import Path
from typing import Any
from uuid import UUID

from django.core.management.base import BaseCommand, CommandError

from combat.log.export.writing import export
from combat.log.maintenance import length_of
from combat.management.campaign_command import find_campaign, progress_bar
from combat.management.files import refuse_to_overwrite, written_whole


class Command(BaseCommand):
    help = "Write a whole campaign, with its secrets and pictures, to a ZIP file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("campaign", type=UUID, help="its id, as in its page's address")
        parser.add_argument("file", type=Path)
        parser.add_argument("--force", action="store_true", help="replace the file if it exists")

    def handle(self, *args: Any, **options: Any) -> None:
        campaign, file = find_campaign(options["campaign"]), options["file"]
        refuse_to_overwrite(file, options["force"])
        try:
            with (
                written_whole(file) as output,
                progress_bar(campaign.name, length_of(campaign.pk)),
            ):
                output.writelines(export(campaign))
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        self.stdout.write(f"{campaign}: written to {file}.")
