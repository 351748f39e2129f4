"""The one way past the triggers that keep events immutable."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate, chain
from uuid import UUID

from django.db import connection, transaction

from campaigns.models import Campaign, EmptySeat
from campaigns.progress import report
from combat.log.pacing import delete_in_steps, step
from combat.models import Event, Log, Picture, Receipt, Simulation, Snapshot


@contextmanager
def unsealed() -> Iterator[None]:
    """The flag is a row that is never committed, so no other connection sees it."""
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("INSERT INTO combat_unsealed VALUES (1)")
        yield
        cursor.execute("DELETE FROM combat_unsealed")


def erase(campaign: UUID) -> None:
    """Only if it is in limbo. Archiving it first keeps any import from opening what is left."""
    with step():
        if not Campaign.even_in_limbo.filter(pk=campaign, in_limbo=True).update(archived=True):
            return
    events = Event.objects.filter(log=campaign).order_by("seq")
    steps = chain(
        delete_in_steps(Simulation.objects.filter(campaign=campaign), "trial"),
        delete_in_steps(EmptySeat.objects.filter(campaign=campaign), "username"),
        delete_in_steps(Picture.objects.filter(log=campaign), "content"),
        delete_in_steps(Snapshot.objects.filter(log=campaign), "state"),
        delete_in_steps(Receipt.objects.filter(log=campaign), "key"),
    )
    length = events.count()
    for _ in steps:
        report("erasing", 0, length)
    for done in accumulate(delete_in_steps(events, "body", _unsealed_step)):
        report("erasing", done, length)
    with step():
        Log.objects.filter(pk=campaign).delete()
        Campaign.even_in_limbo.filter(pk=campaign).delete()


@contextmanager
def _unsealed_step() -> Iterator[None]:
    with step(), unsealed():
        yield
