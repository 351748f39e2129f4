"""One task for each campaign that has sockets in this process: it reads the log for them all."""

import asyncio
import logging
from uuid import UUID

from combat.sockets.frames import Follower, heartbeat
from combat.sockets.seat import TRY_AGAIN, Seat
from combat.sockets.threads import in_a_feed_thread, in_a_spare_thread

HEARTBEAT_SECONDS = 5
# A frame is compressed on the event loop, so large ones go to one socket at a time.
_LARGE_FRAME, _PACKING_SECONDS = 200_000, 0.01

logger = logging.getLogger(__name__)
feeds: dict[UUID, "Feed"] = {}


def join(seat: Seat) -> "Feed":
    campaign = seat.admission.campaign
    if campaign not in feeds:
        feeds[campaign] = Feed(campaign)
    feed = feeds[campaign]
    feed.arriving.add(seat)
    feed.woken.set()
    return feed


class Feed:
    def __init__(self, campaign: UUID) -> None:
        self.campaign = campaign
        self.arriving: set[Seat] = set()
        self.seats: set[Seat] = set()
        self.seq = 0  # of the last frame that the seats were given
        self.next_beat = asyncio.get_running_loop().time() + HEARTBEAT_SECONDS
        self.woken = asyncio.Event()
        self.task = asyncio.create_task(self._run())

    def leave(self, seat: Seat) -> None:
        self.arriving.discard(seat)
        self.seats.discard(seat)
        if not (self.seats or self.arriving):
            self.woken.set()

    def beat_if_due(self, now: float) -> None:
        if now >= self.next_beat:
            self.next_beat = max(self.next_beat + HEARTBEAT_SECONDS, now)
            frame = heartbeat(self.seq)
            for seat in self.seats:
                seat.send(frame)

    async def _run(self) -> None:
        try:
            follower = await in_a_spare_thread(Follower, self.campaign)
            while self.seats or self.arriving:
                await self.woken.wait()
                self.woken.clear()
                await self._catch_up(follower)
        except Exception:
            logger.exception("The feed of campaign %s failed", self.campaign)
        finally:
            del feeds[self.campaign]
            for seat in self.seats | self.arriving:
                seat.close(TRY_AGAIN)

    async def _catch_up(self, follower: Follower) -> None:
        arrivals, recipients = list(self.arriving), {seat.recipient for seat in self.seats}
        while frames := await in_a_feed_thread(follower.advance, recipients):
            for seat in list(self.seats):
                seat.send(frame := frames[seat.recipient])
                if len(frame) > _LARGE_FRAME:
                    self.next_beat = asyncio.get_running_loop().time() + HEARTBEAT_SECONDS
                    await asyncio.sleep(_PACKING_SECONDS)
            self.seq = follower.state.seq
            if not follower.is_behind:
                break
        self.seq = follower.state.seq
        for seat in arrivals:
            opening = await in_a_feed_thread(follower.opening, seat.recipient, seat.after)
            if seat in self.arriving:
                self.arriving.remove(seat)
                self.seats.add(seat)
                seat.send(opening)
