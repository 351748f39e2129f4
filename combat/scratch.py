"""Temporary files with names, for other processes to open. `sweep` clears what a kill leaves.

Each name has a lock, which the system lets go of however its process ends.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO
from uuid import UUID, uuid4

from django.conf import settings
from filelock import FileLock, Timeout

from combat.management.files import flush

_FLUSHED_BYTES = 8 << 20


class InUse(Exception):
    pass


def _folder() -> Path:
    return Path(settings.DATA, "scratch")


@contextmanager
def held(name: UUID | None = None) -> Iterator[Path]:
    """A file that only its owner can read. It is gone afterwards, so close it first."""
    _folder().mkdir(mode=0o700, exist_ok=True)
    path = _folder() / (name or uuid4()).hex
    # Without the guard, a lock's file could be removed just as another process opened it.
    guard = FileLock(_folder().with_suffix(".lock"), mode=0o600)
    lock = FileLock(path.with_suffix(".lock"), mode=0o600)
    with guard:
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise InUse from None
    try:
        path.touch(0o600)
        yield path
    finally:
        path.unlink(missing_ok=True)
        with guard:
            lock.release()
            Path(lock.lock_file).unlink(missing_ok=True)


def write_steadily(file: IO[bytes], piece: bytes) -> None:
    """The system would write a large file out in bursts, and each would hold up every commit."""
    file.write(piece)
    if file.tell() % _FLUSHED_BYTES < len(piece):
        flush(file)


def sweep() -> None:
    for lock in _folder().glob("[0-9a-f]" * 32 + ".lock"):
        with suppress(InUse), held(UUID(lock.stem)):
            pass
