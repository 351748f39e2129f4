"""A running server clears away what killed imports and purges have left."""

import logging
from contextlib import suppress
from threading import Event, Thread

from django.db import Error, connection

from campaigns import errands
from campaigns.api.problems import Problem
from campaigns.errands.lanes import Lane
from combat import scratch
from combat.log import limbo

_PAUSE_SECONDS = 20
_START_SECONDS = 10  # more than this is swept while the server serves
_SWEEPS, _NOBODY = Lane("sweeps", in_all=1, for_each=1), 0

logger = logging.getLogger(__name__)
_due = Event()


def keep_sweeping() -> None:
    swept = Event()
    Thread(target=_sweep_forever, args=[swept], daemon=True).start()
    swept.wait(_START_SECONDS)


def sweep_soon() -> None:
    _due.set()


def sweep() -> None:
    scratch.sweep()
    if limbo.abandoned():
        errands.run(_SWEEPS, _NOBODY, limbo.erase_the_abandoned)


def _sweep_forever(swept: Event) -> None:
    while True:
        _due.clear()
        try:
            with suppress(Error, Problem):  # an outage is told by the requests that meet it
                sweep()
        except Exception:
            logger.exception("What a killed import or purge left cannot be cleared away")
        with suppress(Error):
            connection.close()
        swept.set()
        _due.wait(_PAUSE_SECONDS)
