from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError

from campaigns.api.problems import Problem
from campaigns.models import User
from combat.log.export.format import Seat
from combat.log.export.importing import import_campaign
from combat.log.export.reading import BadExport, ExportFile
from combat.management.campaign_command import progress_bar
from wording.text import text

_NO_GM = " Make one with createsuperuser, or name one with --member OLD=NEW."


class Command(BaseCommand):
    help = "Add a campaign from an export. Each member goes to the account of the same name."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--member",
            action="append",
            default=[],
            metavar="OLD=NEW",
            help="give OLD's seat to the account NEW, or with no NEW leave it empty",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            with options["file"].open("rb") as opened:
                self._import(ExportFile(opened), options["member"])
        except OSError as error:
            raise CommandError(f"Cannot read {options['file']}: {error.strerror}.") from None
        except BadExport as error:
            raise CommandError(f"{text(error.message)}{_NO_GM * (error.code == 'no_gm')}") from None
        except Problem as problem:
            raise CommandError(text(problem.details.detail)) from None

    def _import(self, file: ExportFile, pairs: list[str]) -> None:
        call_command("migrate", verbosity=0, interactive=False)
        contents = file.contents
        accounts = _accounts(contents.members, pairs)
        with progress_bar(contents.name, contents.events):
            campaign = import_campaign(file, accounts)
        self.stdout.write(f"{campaign}: imported as {campaign.pk}.")
        self.stdout.write(f"{contents.events:,} events. Last hash: {contents.hash or 'none'}")
        for seat in contents.members:
            account = accounts.get(seat.number, "an empty seat, for the GM to invite someone to")
            self.stdout.write(f"  {seat.username} ({seat.role}): {account}")


def _accounts(seats: list[Seat], pairs: list[str]) -> dict[int, User]:
    names, chosen = {seat.username for seat in seats}, {}
    for old, equals, new in (pair.partition("=") for pair in pairs):
        if not equals or old not in names:
            raise CommandError(f"--member takes OLD=NEW, with one of: {', '.join(sorted(names))}.")
        if new and not User.objects.filter(username=new).exists():
            raise CommandError(f'There is no account "{new}" here.')
        chosen[old] = new
    wanted = {name: name for name in names if name not in chosen.values()} | chosen
    users = User.objects.in_bulk(wanted.values(), field_name="username")
    # Of two seats with one name, the earlier was left empty by an import.
    latest = {seat.username: seat.number for seat in sorted(seats, key=lambda seat: seat.number)}
    found = {number: users.get(wanted.get(name, "")) for name, number in latest.items()}
    return {number: user for number, user in found.items() if user}
