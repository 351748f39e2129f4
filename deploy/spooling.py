"""Django writes an upload to disk on the event loop, where a slow disk would stop every table."""

import asyncio
from tempfile import SpooledTemporaryFile
from typing import IO

from django.conf import settings
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler

from combat.scratch import write_steadily
from deploy.middleware import Receive

_BYTES_A_SECOND = 150_000_000  # or a very fast client would keep the loop to himself


class SpoolingHandler(ASGIHandler):
    async def read_body(self, receive: Receive) -> IO[bytes]:
        in_memory = settings.FILE_UPLOAD_MAX_MEMORY_SIZE
        body = SpooledTemporaryFile(in_memory)  # noqa: SIM115 (Django closes it)
        try:
            while (message := await receive())["type"] != "http.disconnect":
                piece = message.get("body", b"")
                if body.tell() + len(piece) > in_memory:
                    await asyncio.to_thread(write_steadily, body, piece)
                    await asyncio.sleep(len(piece) / _BYTES_A_SECOND)
                else:
                    body.write(piece)
                if not message.get("more_body"):
                    body.seek(0)
                    return body
            raise RequestAborted
        except Exception:
            await asyncio.to_thread(body.close)  # a large file takes long to free
            raise
