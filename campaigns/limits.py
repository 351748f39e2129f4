"""How large and how deep an input may be."""

import re
from itertools import accumulate

MAX_UPLOAD_BYTES = 20 * 1024 * 1024
MAX_BODY_BYTES = 256 * 1024
MAX_SCENARIO_BYTES = 4 * 1024 * 1024  # it carries whole sheets
MAX_DEPTH = 100

_ALL_BUT_BRACKETS = re.compile(rb'"(?:[^"\\]++|\\.?)*+"?|[^"\[\]{}]++', re.DOTALL)


def is_too_deep(json: bytes) -> bool:
    """Checked before decoding, since decoders recurse."""
    brackets = _ALL_BUT_BRACKETS.sub(b"", json)
    depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets)
    return any(depth > MAX_DEPTH for depth in depths)
