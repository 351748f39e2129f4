"""Writing a file whole or not at all."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from django.core.management.base import CommandError

_DRAFT = ".partial"


def refuse_to_overwrite(file: Path, force: bool) -> None:
    if file.exists() and not (force and file.is_file()):
        raise CommandError(f"{file} exists. Name another file, or replace one with --force.")


@contextmanager
def written_whole(path: Path) -> Iterator[IO[bytes]]:
    """Only its owner can read it."""
    descriptor, name = tempfile.mkstemp(_DRAFT, f".{path.name}.", path.parent)
    try:
        with open(descriptor, "wb") as draft:
            yield draft
            flush(draft)
        put_in_place(Path(name), path)
    finally:
        Path(name).unlink(missing_ok=True)


def drafts_in(folder: Path, pattern: str) -> list[Path]:
    """Of the files that match. A process that is killed leaves its draft behind."""
    return list(folder.glob(f".{pattern}.*{_DRAFT}"))


def flush(file: IO[bytes]) -> None:
    file.flush()
    os.fsync(file.fileno())


def put_in_place(draft: Path, path: Path) -> None:
    """The new name outlasts a power cut, where the file system can promise that."""
    draft.replace(path)
    if sys.platform != "win32":
        with suppress(OSError):
            folder = os.open(path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
