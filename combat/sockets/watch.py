"""What a process does for all its sockets at once: it hears wake-ups, and makes its rounds."""

import asyncio
import logging
from contextlib import suppress
from contextvars import Context
from uuid import UUID

from combat.log.waking import GROUP, layer
from combat.models import Log
from combat.sockets.admission import admit, lapsed
from combat.sockets.feed import feeds
from combat.sockets.seat import ACCESS_LOST, TRY_AGAIN, seats
from combat.sockets.threads import in_a_feed_thread

ROUND_SECONDS = 1
_LONGEST_ROUND = 20  # a disk that hangs raises no error

logger = logging.getLogger(__name__)
_tasks: list[asyncio.Task[None]] = []


def keep_watch() -> None:
    if not _tasks:
        _tasks.extend(asyncio.create_task(each(), context=Context()) for each in (_listen, _patrol))


async def _listen() -> None:
    while True:
        try:
            await _subscribe()
        except Exception:
            logger.exception("Wake-ups are not heard")
            await asyncio.sleep(ROUND_SECONDS)


async def _subscribe() -> None:
    # If Redis is down, this fails first. `new_channel` would leave a queue behind at every try.
    await layer().group_send("nobody", {"type": "knock"})
    channel = await layer().new_channel()
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(3600):  # a group forgets its members after a day
                await layer().group_add(GROUP, channel)
                for each in feeds.values():
                    each.woken.set()
                while True:
                    message = await layer().receive(channel)
                    if feed := feeds.get(UUID(message["campaign"])):
                        feed.woken.set()
    finally:
        with suppress(Exception):
            await layer().group_discard(GROUP, channel)


async def _patrol() -> None:
    while True:
        await asyncio.sleep(ROUND_SECONDS)
        try:
            if seats:
                async with asyncio.timeout(_LONGEST_ROUND):
                    await _make_a_round()
        except Exception:
            logger.exception("Access cannot be checked, so the sockets are closed")
            for seat in list(seats):
                seat.close(TRY_AGAIN)


async def _make_a_round() -> None:
    """A few queries, however many sockets there are. It makes up for any wake-up that was lost."""
    present = list(seats)
    gone = await in_a_feed_thread(lapsed, {seat.admission for seat in present})
    for seat in (each for each in present if each.admission in gone):
        old = seat.admission
        is_welcome = await in_a_feed_thread(admit, old.ticket, old.campaign, old.asked)
        seat.close(TRY_AGAIN if is_welcome else ACCESS_LOST)
    heads = await in_a_feed_thread(_heads, list(feeds))
    now = asyncio.get_running_loop().time()
    for campaign, feed in feeds.items():
        if heads.get(campaign, 0) > feed.seq:
            feed.woken.set()
        feed.beat_if_due(now)


def _heads(campaigns: list[UUID]) -> dict[UUID, int]:
    return dict(Log.objects.filter(pk__in=campaigns).values_list("pk", "seq"))
