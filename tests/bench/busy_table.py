"""A table of the load benchmark: six sockets that check what they get, and a GM who attacks."""

import asyncio
import json
import time
import uuid
from itertools import cycle

import msgspec
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed


class Numbered(msgspec.Struct):
    seq: int


class Frame(Numbered):
    events: list[Numbered]


_frames = msgspec.json.Decoder(Frame)


class BusyTable:
    def __init__(self, campaign, credentials, order, turn):
        self.campaign, self.credentials, self.order, self.turn = campaign, credentials, order, turn
        self.faults = []
        self.heard = {}  # for each socket: its latest `seq`, and when that came
        self.news = asyncio.Event()

    async def open(self, ports):
        self.listeners = []
        for headers, port in zip(self.credentials, cycle(ports)):
            socket = await connect(
                f"ws://127.0.0.1:{port}/ws/v1/campaigns/{self.campaign}",
                **{"additional_headers": headers, "origin": f"http://127.0.0.1:{port}"},
                **{"proxy": None, "ping_interval": None},
            )
            self.heard[socket] = _frames.decode(await socket.recv()).seq, 0
            self.listeners.append(asyncio.create_task(self._listen(socket)))
        self.lines = cycle([await asyncio.open_connection("127.0.0.1", port) for port in ports])

    async def _listen(self, socket):
        try:
            while True:
                frame = _frames.decode(await socket.recv(decode=False))
                expected = list(range(self.heard[socket][0] + 1, frame.seq + 1))
                if [each.seq for each in frame.events] != expected:
                    self.faults.append(f"out of order at {frame.seq}")
                if frame.events:
                    self.heard[socket] = frame.seq, time.perf_counter()
                    self.news.set()
        except ConnectionClosed as error:
            self.faults.append(str(error))

    async def attack(self):
        """Milliseconds from its POST to the last socket."""
        from tests.bench.tables import matchup

        attacker, target = matchup(self.order, self.turn)
        self.turn += 1
        body = json.dumps({"type": "attack", "attacker": attacker, "target": target, "attack": "1"})
        request = (
            f"POST /api/v1/campaigns/{self.campaign}/commands HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Authorization: {self.credentials[0]['Authorization']}\r\n"
            f"Content-Type: application/json\r\nIdempotency-Key: {uuid.uuid4()}\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}"
        )
        (reader, writer), start = next(self.lines), time.perf_counter()
        writer.write(request.encode())
        try:
            async with asyncio.timeout(30):
                head, _, rest = (await reader.readuntil(b"\r\n0\r\n\r\n")).partition(b'{"seq":')
                if not head.startswith(b"HTTP/1.1 200"):
                    raise ConnectionError(head.partition(b"\r")[0])
                seq = int(rest.partition(b",")[0])
                while any(heard < seq for heard, _ in self.heard.values()):
                    self.news.clear()
                    await self.news.wait()
        except (OSError, EOFError) as error:
            self.faults.append(repr(error))
            return 30_000
        return (max(when for _, when in self.heard.values()) - start) * 1000
