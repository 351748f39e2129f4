"""One socket's place at a table, and what it has yet to be sent."""

import asyncio
from dataclasses import dataclass, field

from combat.sockets.admission import Admission
from combat.sockets.frames import Recipient

MAX_UNSENT_FRAMES = 200
MAX_UNSENT_CHARACTERS = 4_000_000

# Close codes. A client should reconnect after the first, and not after the second.
TRY_AGAIN = 1013
ACCESS_LOST = 4403

seats: set["Seat"] = set()


@dataclass(eq=False)
class Seat:
    """Its outbox holds frames, and at the end a close code."""

    admission: Admission
    language: str
    after: int | None
    outbox: asyncio.Queue[str | int] = field(default_factory=asyncio.Queue)
    unsent: int = 0
    is_closed: bool = False

    @property
    def recipient(self) -> Recipient:
        return Recipient(self.admission.viewer, self.language)

    def send(self, frame: str) -> None:
        """A client that falls far behind is sent away, and can resume from its last `seq`."""
        if self.outbox.qsize() >= MAX_UNSENT_FRAMES or self.unsent >= MAX_UNSENT_CHARACTERS:
            self.close(TRY_AGAIN)
        elif not self.is_closed:
            self.unsent += len(frame)
            self.outbox.put_nowait(frame)

    def close(self, code: int) -> None:
        if not self.is_closed:
            self.is_closed = True
            seats.discard(self)
            while not self.outbox.empty():
                self.outbox.get_nowait()
            self.outbox.put_nowait(code)

    async def next_message(self) -> str | int:
        message = await self.outbox.get()
        self.unsent -= len(message) if isinstance(message, str) else 0
        return message
