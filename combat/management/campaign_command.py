from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from django.core.management.base import BaseCommand, CommandError
from django.db import connection
from django.db.models import QuerySet
from tqdm import tqdm

from campaigns.models import Campaign
from combat.log.chores import Chore, length_of
from combat.log.folding import BrokenLog


def refuse_an_empty_database() -> None:
    if Campaign._meta.db_table not in connection.introspection.table_names():
        raise CommandError("This database is empty. Check FLESHWOUND_DATA or DATABASE_URL.")


def _campaigns() -> QuerySet[Campaign]:
    refuse_an_empty_database()
    return Campaign.objects.order_by("created")


def find_campaign(id: UUID) -> Campaign:
    if campaign := _campaigns().filter(pk=id).first():
        return campaign
    raise CommandError(f"There is no campaign {id}.")


@contextmanager
def progress_bar(name: str, events: int) -> Iterator[Callable[[int], object]]:
    """On standard error. It takes how many events are done."""
    with tqdm(desc=name, total=events, unit=" events", leave=False, mininterval=0.5) as bar:
        yield lambda done: bar.update(done - bar.n)


class EachCampaignCommand(BaseCommand):
    chore: Chore

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("campaigns", nargs="*", type=UUID, help="ids (default: all)")

    def handle(self, *args: Any, **options: Any) -> None:
        faults = 0
        for campaign in [find_campaign(id) for id in options["campaigns"]] or _campaigns():
            try:
                self.stdout.write(f"{campaign}: {self._do(campaign)}")
            except BrokenLog as fault:
                faults += 1
                self.stdout.write(f"{campaign}: {fault}")
        if faults:
            raise CommandError(f"Campaigns with a fault: {faults}.")

    def _do(self, campaign: Campaign) -> str:
        done = 0
        with progress_bar(campaign.name, length_of(campaign.pk)) as show:
            for done in self.chore.steps(campaign.pk):
                show(done)
        return self.chore.verdict.format(done)
