from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models import QuerySet
from tqdm import tqdm

from campaigns.models import Campaign
from campaigns.progress import Progress, listener, report
from combat.log.folding import BrokenLog
from combat.log.maintenance import MaintenanceJob, length_of
from wording.text import text


def refuse_an_empty_database() -> None:
    if Campaign._meta.db_table not in connection.introspection.table_names():
        raise CommandError("This database is empty. Check FLESHWOUND_DATA or DATABASE_URL.")


def _campaigns() -> QuerySet[Campaign]:
    refuse_an_empty_database()
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", verbosity=0, interactive=False)
    return Campaign.objects.order_by("created")


def find_campaign(id: UUID) -> Campaign:
    if campaign := _campaigns().filter(pk=id).first():
        return campaign
    raise CommandError(f"There is no campaign {id}.")


@contextmanager
def progress_bar(name: str, events: int) -> Iterator[None]:
    """Shows what is reported, on standard error."""

    def show(progress: Progress) -> None:
        if progress.of != bar.total or progress.done < bar.n:
            bar.reset(progress.of)
        bar.update(progress.done - bar.n)

    with tqdm(desc=name, total=events, unit=" events", leave=False, mininterval=0.5) as bar:
        token = listener.set(show)
        try:
            yield
        finally:
            listener.reset(token)


class EachCampaignCommand(BaseCommand):
    job: MaintenanceJob

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("campaigns", nargs="*", type=UUID, help="ids (default: all)")

    def handle(self, *args: Any, **options: Any) -> None:
        faults = 0
        for campaign in [find_campaign(id) for id in options["campaigns"]] or _campaigns():
            try:
                self.stdout.write(f"{campaign}: {self._do(campaign)}")
            except BrokenLog as fault:
                faults += 1
                self.stdout.write(f"{campaign}: {text(fault.message)}")
        if faults:
            raise CommandError(f"Campaigns with a fault: {faults}.")

    def _do(self, campaign: Campaign) -> str:
        done, length = 0, length_of(campaign.pk)
        with progress_bar(campaign.name, length):
            for done in self.job.steps(campaign.pk):
                report("reading_log", done, length)
        return self.job.verdict.format(done)
