import shlex
from argparse import ArgumentParser
from pathlib import Path
from typing import Any
from uuid import UUID

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from campaigns.models import Campaign, User
from combat import scratch
from combat.log import limbo
from combat.log.export.reading import BadExport
from combat.log.maintenance import length_of
from combat.log.purging import save_and_withdraw, withdraw
from combat.management.campaign_command import find_campaign, progress_bar
from rules.core.message import words_of
from wording.text import text

_UNSAVED = 'Nothing was purged, since "{}" cannot be saved first. {} {}, then add --no-copy.'


class Command(BaseCommand):
    help = "Save a campaign as an export in the data folder, then erase it and its whole log."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("campaign", type=UUID, help="its id")
        parser.add_argument("--yes", action="store_true", help="really erase it")
        parser.add_argument(
            "--no-copy", action="store_true", help="save nothing: it can never be brought back"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        campaign = find_campaign(options["campaign"])
        if not options["yes"]:
            fate = "for good" if options["no_copy"] else "after saving a copy"
            raise CommandError(f'This erases "{campaign}" {fate}. Add --yes to do it.')
        try:
            with progress_bar(campaign.name, length_of(campaign.pk)), limbo.attended(campaign.pk):
                withdraw(campaign) if options["no_copy"] else self._save_and_withdraw(campaign)
        except scratch.InUse:
            raise CommandError(f'"{campaign}" is being purged already.') from None
        self.stdout.write(f"{campaign}: erased.")

    def _save_and_withdraw(self, campaign: Campaign) -> None:
        path = Path(settings.DATA, "purged", f"{campaign.pk}.zip")
        way_back = shlex.join(["fleshwound", "import", str(path), *_seats_left_empty(campaign)])
        try:
            path.parent.mkdir(mode=0o700, exist_ok=True)
            save_and_withdraw(campaign, path)
        except OSError as error:
            cause = f"Cannot write {path}: {error.strerror}."
            cure = 'Make room, or "fleshwound export" it to another disk'
            raise CommandError(_UNSAVED.format(campaign, cause, cure)) from None
        except BadExport as error:
            cause = f"Its copy would not open: {text(words_of(error.__context__ or error))}"
            cure = 'Keep what there is with "fleshwound backup"'
            raise CommandError(_UNSAVED.format(campaign, cause, cure)) from None
        self.stdout.write(f"{campaign}: saved as {path}, which stays until you delete it.")
        self.stdout.write(f"To bring it back: {way_back}")
        self.stdout.flush()


def _seats_left_empty(campaign: Campaign) -> list[str]:
    """Or `import` would give them to strangers who have those names."""
    namesakes = User.objects.filter(username__in=campaign.empty_seats.values("username"))
    return [f"--member={user}=" for user in namesakes.exclude(memberships__campaign=campaign)]
