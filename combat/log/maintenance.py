"""The long jobs on a log, for the command line and the admin alike."""

from collections.abc import Callable, Iterator
from typing import NamedTuple
from uuid import UUID

from combat.log.projection import rebuild
from combat.log.verifying import verify
from combat.models import Log


class MaintenanceJob(NamedTuple):
    title: str
    steps: Callable[[UUID], Iterator[int]]  # yields how many events are done, or raises BrokenLog
    verdict: str


VERIFY = MaintenanceJob("Verify", verify, "{:,} events, all sound.")
REBUILD = MaintenanceJob("Rebuild", rebuild, "rebuilt from {:,} events.")


def length_of(campaign: UUID) -> int:
    return Log.objects.filter(pk=campaign).values_list("seq", flat=True).first() or 0
