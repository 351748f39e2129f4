"""The game as pure code: `decide` turns a command into events, and `evolve` folds them in.

Each rule is in one of the `features`, whose `feature.py` is its index. See docs/architecture.md.
"""

from combat.engine.feature import install
from combat.engine.registry import FEATURES

install(FEATURES)
