"""One writer at a time for each campaign."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from uuid import UUID

from django.db import connection, transaction

from combat.log import sql
from combat.models import Log

# SQLite has one writer in all, and makes the others poll. Queueing here is quicker.
_sqlite_turn = threading.RLock()


def writers_turn() -> AbstractContextManager[object]:
    return _sqlite_turn if connection.vendor == "sqlite" else nullcontext()


@contextmanager
def locked(campaign: UUID) -> Iterator[Log]:
    with writers_turn(), transaction.atomic():
        log = sql.select_log_for_update(campaign)
        yield log or Log.objects.select_for_update().get_or_create(campaign_id=campaign)[0]
