"""A name for the rules as this release has them."""

from functools import cache
from hashlib import sha256
from pathlib import Path

_ROOT = Path(__file__).parents[2]
# All that can change what a seed comes to.
_SOURCES = (
    "rules/*.py",
    "combat/engine/*.py",
    "combat/engine/decide/*.py",
    "combat/engine/evolve/*.py",
    "combat/engine/plans/*.py",
    "combat/simulation/lineup.py",
    "combat/simulation/outcome.py",
    "combat/simulation/repertoire.py",
    "combat/simulation/sweeps.py",
    "combat/simulation/tactics.py",
    "combat/simulation/variants.py",
    "combat/simulation/live/*.py",
    "combat/simulation/kernel/*.py",
)


@cache
def rules_hash() -> str:
    digest = sha256()
    for path in (path for pattern in _SOURCES for path in sorted(_ROOT.glob(pattern))):
        digest.update(path.read_text(encoding="utf-8").encode())
    return digest.hexdigest()[:16]
