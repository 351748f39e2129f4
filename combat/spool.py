"""A file that is sent while it is being written."""

from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack
from tempfile import TemporaryFile
from threading import Condition, Thread

from asgiref.sync import sync_to_async
from django.db import connection

from campaigns.giving_way import giving_way

_BLOCK = 256 * 1024


class Spool:
    """Takes the pieces as fast as they are made, so that their maker never waits for a slow client.

    They wait on disk. Closing it stops the maker, and gives up whatever is `held`.
    """

    def __init__(self, pieces: Iterator[bytes], held: ExitStack) -> None:
        self.file = held.enter_context(TemporaryFile())  # noqa: SIM115
        self.held = held.pop_all()
        self.changed = Condition()
        self.written = self.sent = 0
        self.has_ended = False
        self.failure: Exception | None = None
        self.pieces = pieces
        Thread(target=self._fill, daemon=True).start()

    @giving_way()
    def _fill(self) -> None:
        try:
            for piece in self.pieces:
                with self.changed:
                    if self.file.closed:
                        return
                    self.file.seek(self.written)
                    self.written += self.file.write(piece)
                    self.changed.notify()
        except Exception as error:
            self.failure = error
        finally:
            del self.pieces  # which stops their maker, and frees its place in the lane
            connection.close()
            with self.changed:
                self.has_ended = True
                self.changed.notify()

    def _read(self) -> bytes:
        with self.changed:
            self.changed.wait_for(lambda: self.sent < self.written or self.has_ended)
            if self.failure:
                raise self.failure  # so that half a file is not taken for a whole one
            self.file.seek(self.sent)
            block = self.file.read(_BLOCK)
            self.sent += len(block)
            return block

    async def __aiter__(self) -> AsyncIterator[bytes]:
        while block := await sync_to_async(self._read)():
            yield block

    def close(self) -> None:
        with self.changed:
            self.held.close()
