"""Which readings of a log are slight enough for the web process. The rest are errands.

Work goes by the bytes that are read, since one event may hold a whole sheet or map.
"""

from collections.abc import Iterable

from django.db.models import QuerySet, Sum
from django.db.models.functions import Length

from campaigns.errands.lanes import BRIEF, Lane
from combat.engine.core.events import BaseEvent
from combat.engine.features.second_chances.events import Redone, Undone
from combat.log.reader import Reader
from combat.models import Event

BRIEF_EVENTS = 20_000  # more make a long job
SLIGHT_BYTES = 150_000  # some 300 events, which are told in about 10 ms
_GIVING_WAY = 5
_SKIMMING = 4  # times quicker than telling
_SMALLEST_EVENT = 200  # bytes

Rows = QuerySet[Event]


def lane_for(
    told: Rows | None = None, skimmed: Rows | None = None, gives_way: bool = False
) -> Lane | None:
    """A reading that `gives_way` to the tables as it goes may be longer: an evening's play."""
    times = _GIVING_WAY if gives_way else 1
    told_bytes = _bytes(told, SLIGHT_BYTES * times) // times
    return lane_for_bytes(told_bytes, _bytes(skimmed, SLIGHT_BYTES * _SKIMMING))


def lane_for_bytes(told: int = 0, skimmed: int = 0) -> Lane | None:
    """What is `told` passes through a lens and is put into words. The rest is only decoded."""
    return BRIEF if told + skimmed // _SKIMMING > SLIGHT_BYTES else None


def _bytes(rows: Rows | None, most: int) -> int:
    """It stops counting once they are past `most`."""
    if rows is None:
        return 0
    enough = rows[: most // _SMALLEST_EVENT + 1].annotate(size=Length("body"))
    return enough.aggregate(all=Sum("size"))["all"] or 0


def of_kinds(reader: Reader, kinds: Iterable[type[BaseEvent]], after: int = 0) -> Rows:
    """With the undos and redos, which say whether they stand."""
    wanted: list[type[BaseEvent]] = [*kinds, Undone, Redone]
    types = [str(kind.__struct_config__.tag) for kind in wanted]
    return reader.events.filter(type__in=types, seq__gt=after)
