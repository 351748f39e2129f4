"""The socket. It only speaks: commands go by POST."""

import asyncio
import re
from urllib.parse import parse_qs
from uuid import UUID

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import DatabaseError

from combat.live import feed
from combat.live.admission import admit, ticket_of
from combat.live.frames import BATCH, backlog

BAD_REQUEST = 4400


class TableConsumer(AsyncWebsocketConsumer):
    channel_layer_alias = "unused"  # the campaign's feed listens for all of its sockets
    speaking: asyncio.Task[None] | None = None

    async def connect(self) -> None:
        campaign = self.scope["url_route"]["kwargs"]["campaign"]
        after = parse_qs(self.scope["query_string"].decode("latin-1")).get("after", [None])[-1]
        ticket = ticket_of(self.scope)
        viewer = await database_sync_to_async(admit)(ticket, campaign)
        if viewer is None:
            await self.close()
            return
        await self.accept()
        if after and not re.fullmatch(r"[0-9]{1,18}", after):
            await self.close(BAD_REQUEST, "after must be a seq")
            return
        seat = feed.Seat(ticket, viewer, int(after) if after else None)
        self.speaking = asyncio.create_task(self._speak(campaign, seat))

    async def disconnect(self, code: int) -> None:
        if self.speaking:
            self.speaking.cancel()

    async def _send_backlog(self, campaign: UUID, seat: feed.Seat) -> None:
        while seat.after is not None and (
            missed := await database_sync_to_async(backlog)(campaign, seat.viewer, seat.after)
        ):
            await self.send(missed)
            seat.after += BATCH

    async def _speak(self, campaign: UUID, seat: feed.Seat) -> None:
        try:
            await self._send_backlog(campaign, seat)
        except DatabaseError:
            await self.close(feed.TRY_AGAIN)
            return
        table = feed.join(campaign, seat)
        try:
            while isinstance(message := await seat.outbox.get(), str):
                await self.send(message)
            await self.close(message)
        finally:
            table.leave(seat)


class NoSuchSocket(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await self.close()
