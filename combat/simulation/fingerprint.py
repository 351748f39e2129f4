"""A name for the rules as this release has them. Reports and jobs store it."""

from functools import cache
from hashlib import sha256
from pathlib import Path

import rules
from combat import engine, simulation


@cache
def rules_hash() -> str:
    """It covers all that can change what a seed comes to."""
    return hash_of_sources(*(Path(each.__path__[0]) for each in (rules, engine, simulation)))


def hash_of_sources(*folders: Path) -> str:
    digest = sha256()
    for folder in folders:
        for path in sorted([*folder.rglob("*.py"), *folder.rglob("*.toml")]):
            digest.update(path.read_text(encoding="utf-8").encode())
    return digest.hexdigest()[:16]
