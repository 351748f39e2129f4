"""Tells sockets that a log has grown. A wake-up carries no event, so a lost one loses nothing."""

import asyncio
import logging
from uuid import UUID

from asgiref.sync import async_to_sync
from channels.layers import BaseChannelLayer, get_channel_layer

GROUP = "wakeups"
_PATIENCE = 0.05  # how long a command waits for its wake-up to leave
_USEFUL_SECONDS = 2  # by then the sockets have found the events without it

logger = logging.getLogger(__name__)
_sending: set[asyncio.Task[None]] = set()


def layer() -> BaseChannelLayer:
    found = get_channel_layer()
    assert found is not None
    return found


def wake(campaign: UUID) -> None:
    async_to_sync(_dispatch)(campaign)


async def _dispatch(campaign: UUID) -> None:
    task = asyncio.create_task(_send(campaign))
    _sending.add(task)
    task.add_done_callback(_sending.discard)
    await asyncio.wait([task], timeout=_PATIENCE)


async def _send(campaign: UUID) -> None:
    try:
        async with asyncio.timeout(_USEFUL_SECONDS):
            await layer().group_send(GROUP, {"type": "wake", "campaign": campaign.hex})
    except Exception:
        logger.exception("Wake-ups are not sent, so tables lag by up to a second")
