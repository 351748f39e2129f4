"""Tells a client how far his request's slow work has got, if he sends `Prefer: progress`.

Once there is something to tell, the answer becomes lines of JSON: each `Progress`, and last the
`status` and the `body` that the route gave. A quick answer is left as it is.
"""

import asyncio
import time

import msgspec

from campaigns.progress import Progress, Unwanted, listener
from deploy.middleware import Application, Message, Receive, Scope, Send

QUIET_SECONDS = 0.3

_HEADERS = [
    (b"content-type", b"application/x-ndjson"),
    (b"preference-applied", b"progress"),
    (b"cache-control", b"no-store"),
    (b"x-content-type-options", b"nosniff"),
    (b"x-accel-buffering", b"no"),  # nginx would hold the lines back
]


class _Request:
    def __init__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self.receive, self.send = receive, send
        self.only_reads = scope["method"] == "GET"
        self.wants_progress = b"progress" in dict(scope["headers"]).get(b"prefer", b"")
        self.loop = asyncio.get_running_loop()
        self.next_line = time.monotonic() + QUIET_SECONDS
        self.has_hung_up = self.is_in_lines = False
        self.start: Message | None = None
        self.body = bytearray()

    async def listening(self) -> Message:
        message = await self.receive()
        self.has_hung_up |= message["type"] == "http.disconnect"
        return message

    def hear(self, progress: Progress) -> None:
        """In the request's own thread. What changes something is finished, whoever waits."""
        if self.start:  # a download
            return
        if self.has_hung_up and self.only_reads:
            raise Unwanted
        if self.wants_progress and time.monotonic() >= self.next_line:
            self.next_line = time.monotonic() + QUIET_SECONDS
            asyncio.run_coroutine_threadsafe(self._line(progress), self.loop).result()

    async def answering(self, message: Message) -> None:
        self.start = self.start or message
        if not self.is_in_lines:
            return await self.send(message)
        if any(
            name.lower() == b"content-type" and b"json" in kind
            for name, kind in self.start["headers"]
        ):
            self.body += message.get("body", b"")
        if message["type"] == "http.response.body" and not message.get("more_body"):
            last = {"status": self.start["status"], "body": msgspec.Raw(self.body or b"null")}
            await self._line(last, is_last=True)
        return None

    async def _line(self, content: object, is_last: bool = False) -> None:
        if not self.is_in_lines:
            self.is_in_lines = True
            await self.send({"type": "http.response.start", "status": 202, "headers": _HEADERS})
        line = msgspec.json.encode(content) + b"\n"
        await self.send({"type": "http.response.body", "body": line, "more_body": not is_last})


def tell_progress(application: Application) -> Application:
    async def telling(scope: Scope, receive: Receive, send: Send) -> None:
        request = _Request(scope, receive, send)
        listener.set(request.hear)
        await application(scope, request.listening, request.answering)

    return telling
