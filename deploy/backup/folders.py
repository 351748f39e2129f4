"""Dated backups in a folder, of which only the latest need stay."""

import time
from pathlib import Path

from django.conf import settings
from django.core.management.base import CommandError

from combat.management.files import drafts_in

_DATE = "%Y-%m-%dT%H%M%SZ"
_ANY_DATE = "####-##-##T######Z".replace("#", "[0-9]")
_ABANDONED_SECONDS = 24 * 3600


def own_folder() -> Path:
    """Where the backups go that nobody asked for."""
    folder = Path(settings.DATA, "backups")
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise CommandError(f"Cannot make the folder {folder}: {error.strerror}.") from None
    return folder


def dated(folder: Path, name: str, suffix: str = ".zip") -> Path:
    while (path := folder / f"{name}-{time.strftime(_DATE, time.gmtime())}{suffix}").exists():
        time.sleep(0.1)
    return path


def keep_only(count: int, name: str, newest: Path) -> None:
    """`newest` stays, even if the clock was once ahead. What a killed backup left goes too."""
    pattern, long_ago = f"{name}-{_ANY_DATE}.zip", time.time() - _ABANDONED_SECONDS
    try:
        older = sorted(
            (path for path in newest.parent.glob(pattern) if path < newest), reverse=True
        )
        drafts = drafts_in(newest.parent, pattern)
        for path in older[count - 1 :] + [d for d in drafts if d.stat().st_mtime < long_ago]:
            path.unlink(missing_ok=True)
    except OSError as error:
        raise CommandError(
            f"Wrote {newest}, but cannot remove {error.filename}: {error.strerror}."
        ) from None
