"""A cone among an attack's notes: "10-yard cone", "in a cone 20 yards long and 5 wide"."""

import re
from typing import NamedTuple

from campaigns.importers.stat_block.damage import UNIT, in_yards
from campaigns.importers.text import whole

_SIDE = r"[- ](?:(?P<width>wide|de largura)|(?P<length>long|de comprimento))\b"
_MEASURE = re.compile(
    rf"\b(?P<size>[1-9][0-9]{{0,2}})(?:[- ]?{UNIT}|(?=[- ](?:wide|long)))(?:{_SIDE})?"
)
_ANY_MEASURE = re.sub(r"\?P<\w+>", "?:", _MEASURE.pattern)
_JOIN = r"(?:[,:]? (?:(?:[x×]|by|and|of|out to|de|por|e) )?)"
_CONE = re.compile(
    rf"(?:\b(?:in an?|em um) )?(?:{_ANY_MEASURE}{_JOIN}){{0,2}}\b[Cc]one\b"
    rf"(?:{_JOIN}{_ANY_MEASURE}| \({_ANY_MEASURE}(?:{_JOIN}{_ANY_MEASURE})?\)){{0,2}}"
)


class Cone(NamedTuple):
    yards: int
    width: int


def split_cone(notes: str, range: str) -> tuple[Cone | None, str]:
    """With the other notes. Beside a `range`, a cone's one figure is its width (B103)."""
    found = _CONE.search(notes)
    if found is None:
        return None, notes
    sizes: dict[str, list[int]] = {"width": [], "length": [], "either": []}
    for each in _MEASURE.finditer(found[0]):
        side = "width" if each["width"] else "length" if each["length"] else "either"
        sizes[side].append(int(in_yards(each["size"]) if each["feet"] else each["size"]))
    most = whole(range.rpartition("/")[2])
    yards = max(sizes["length"], default=most) or max(sizes["either"], default=0)
    if not yards or most not in (0, yards):
        return None, notes
    # With no width, it spreads by a yard for each yard of range (B413).
    width = min(sizes["width"] or sizes["either"] or [yards])
    rest = (notes[: found.start()] + notes[found.end() :]).replace("()", "")
    return Cone(yards, width), rest.strip(" .,;")
