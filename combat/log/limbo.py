"""A campaign is in limbo while it is imported or purged, and is erased if it is left there."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from uuid import UUID

from django.db import Error, connection

from campaigns.models import Campaign
from combat import scratch
from combat.log.erasing import erase
from combat.scratch import InUse


@contextmanager
def attended(campaign: UUID) -> Iterator[None]:
    """No one else erases it meanwhile. If it is in limbo at the end, for any reason, this does."""
    with _sole_charge(campaign):
        try:
            yield
        finally:
            erase(campaign)


def abandoned() -> list[UUID]:
    """Those whose process has died."""
    found = []
    for campaign in Campaign.even_in_limbo.filter(in_limbo=True).values_list("pk", flat=True):
        with suppress(InUse), _sole_charge(campaign):
            found.append(campaign)
    return found


def erase_the_abandoned() -> None:
    for campaign in abandoned():
        with suppress(InUse), attended(campaign):
            pass


@contextmanager
def _sole_charge(campaign: UUID) -> Iterator[None]:
    """A lock that ends with its process. PostgreSQL's is seen from every machine."""
    if connection.vendor == "sqlite":
        with scratch.held(campaign):
            yield
        return
    key = int.from_bytes(campaign.bytes[:8], signed=True)
    with connection.cursor() as cursor:
        if not cursor.execute("SELECT pg_try_advisory_lock(%s)", [key]).fetchone()[0]:
            raise InUse
        try:
            yield
        finally:
            with suppress(Error):  # a lost connection has let go already
                cursor.execute("SELECT pg_advisory_unlock(%s)", [key])
