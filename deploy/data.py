"""The folder that holds the database and the secret key."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.core.management.base import CommandError
from filelock import FileLock, Timeout
from platformdirs import user_data_path

from combat.management.files import written_whole

KEY_FILE, SQLITE_FILE = "secret_key", "fleshwound.sqlite3"
_SECRETS = (KEY_FILE, f"{SQLITE_FILE}*", "backups/set-aside-*")


def data_folder() -> Path:
    chosen = os.environ.get("FLESHWOUND_DATA") or user_data_path("fleshwound", appauthor=False)
    folder = Path(chosen).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot use {folder} for data: {error.strerror}. Set FLESHWOUND_DATA to a folder."
        ) from None
    for pattern in _SECRETS:
        _shut_others_out(folder, pattern)
    return folder


def _shut_others_out(folder: Path, pattern: str) -> None:
    for path in folder.glob(pattern):
        with suppress(OSError):  # a journal comes and goes, and some disks have no modes
            if (mode := path.stat().st_mode) & 0o077:
                path.chmod(mode & 0o700)


def private_database(path: Path) -> None:
    """SQLite would let everyone read a new one. It gives its journals the database's own mode."""
    with suppress(OSError):  # it exists, or else `preflight` will name the cause
        path.resolve().touch(0o600, exist_ok=False)


def secret_key(folder: Path) -> str:
    path = folder / KEY_FILE
    try:
        if not path.exists():
            with FileLock(folder / "key.lock"):  # processes that start together must agree
                if not path.exists():
                    with written_whole(path) as draft:
                        draft.write(secrets.token_urlsafe(50).encode())
        key = path.read_text("utf-8").strip()
    except OSError as error:
        cure = "Run as the folder's owner, or set FLESHWOUND_DATA to another."
        raise ImproperlyConfigured(f"Cannot use {path}: {error.strerror}. {cure}") from None
    if not key:
        raise ImproperlyConfigured(f"{path} is empty. Delete it, and everyone logs in again.")
    return key


@contextmanager
def sole_use(folder: Path, cure: str) -> Iterator[None]:
    """Held by `serve` on SQLite. However its process ends, the system lets go of it."""
    lock = FileLock(folder / "serve.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise CommandError(f"Another Fleshwound is using {folder}. {cure}") from None
    except OSError as error:
        cause = f"Cannot use {lock.lock_file}: {error.strerror}"
        raise CommandError(f"{cause}. Make this user its owner.") from None
    try:
        yield
    finally:
        lock.release()
