"""Names and numbers, as files write them."""

import re


def one_line(text: str) -> str:
    return re.sub(r"[\s\x00-\x1f]+", " ", text).strip()


def number_in(text: str) -> float | None:
    """The number that it starts with: 1300 from "1,300 lb", and 6.25 from "6,25"."""
    plain = re.sub(r",(?=[0-9]{3}(?![0-9]))", "", text[:40]).replace(",", ".")
    found = re.match(r"[-+]?(?:[0-9]{1,9}(?:\.[0-9]+)?|\.[0-9]+)", plain.strip())
    return float(found[0]) if found else None


def whole(text: str) -> int:
    return int(number_in(text) or 0)
