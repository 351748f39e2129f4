"""What a long fight costs (B426)."""

import re
from collections.abc import Iterable

FREE_SECONDS = 10
_STIFLING = re.compile(r"plate\b|corselet|overcoat|greatcoat|long coat", re.IGNORECASE)


def is_tiring(seconds: int) -> bool:
    return seconds > FREE_SECONDS


def for_the_heat(worn: Iterable[str]) -> int:
    """The extra FP on a hot day, by the names of what he wears."""
    return 2 if any(map(_STIFLING.search, worn)) else 1
