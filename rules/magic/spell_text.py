"""Reads a spell's columns as sheets write them. What cannot be read is None, or an error."""

import re
from typing import NamedTuple, get_args

from rules.core.dice import Dice
from rules.damage.effects import DAY, HOUR, MINUTE, MONTH
from rules.damage.notation import read_damage
from rules.damage.types import damage_text
from rules.magic.spells import ResistedBy

_UNITS = {"s": 1, "mi": MINUTE, "h": HOUR, "d": DAY, "w": 7 * DAY, "mo": MONTH, "y": 365 * DAY}
_UNIT = r"s|secs?|seconds?|mins?|minutes?|h|hrs?|hours?|days?|wks?|weeks?|months?|years?"
_TO = r" ?(?:-|–|to) ?"
_SPAN = re.compile(rf"([0-9]{{1,4}})(?:{_TO}[0-9]{{1,4}})? ?({_UNIT})?")
_COST = re.compile(
    rf"(?P<least>[0-9]{{1,4}})"
    rf"(?:(?:{_TO}| or )(?:(?P<most>[0-9]{{1,4}})|(?P<magery>[0-9x× ]*magery)))?(?: fp)?"
    r"(?: ?/ ?(?P<upkeep>[0-9]{1,4}|h|half|s|same)|(?P<open> ?\+|(?: ?/| per | \().+))?"
)
_PER_POINT = re.compile(
    r"(?:/|\bper\b) ?(?:([1-9][0-9]{0,2}) ?)?(?:energy ?)?"
    r"(?:points? of energy|points?|pts?\.?|energy|fp)(?![a-z])",
    re.I,
)
_NOTHING = ("", "-", "–", "—", "none", "n/a", "no")
_NOT_LASTING = ("instant", "inst", "instantaneous", "permanent", "perm", "lasting")


class Cost(NamedTuple):
    least: int
    most: int | None  # None where the caster's Magery or the subject decides
    upkeep: str  # from a cost that is written as 4/2


def _plain(text: str) -> str:
    """Tables mark a footnote with # or *."""
    return " ".join(text.lower().split()).rstrip("#*†. ")


def read_cost(text: str) -> Cost | None:
    if _plain(text) == "none":
        return Cost(0, 0, "")
    if not (found := _COST.fullmatch(_plain(text))):
        return None
    least = int(found["least"])
    most = None if found["magery"] or found["open"] else int(found["most"] or least)
    return Cost(least, most, found["upkeep"] or "")


def is_blank(text: str) -> bool:
    return _plain(text) in _NOTHING


def read_upkeep(text: str, energy: int) -> int | None:
    plain = _plain(text)
    if plain in ("h", "half"):
        return (energy + 1) // 2
    if plain in ("s", "same"):
        return energy
    return int(plain) if re.fullmatch("[0-9]{1,4}", plain) else None


def read_seconds(text: str) -> int | None:
    """The shortest of a range. 0 for what is instant, permanent or blank."""
    if is_blank(text) or _plain(text) in _NOT_LASTING:
        return 0
    if not (found := _SPAN.fullmatch(_plain(text))):
        return None
    unit = found[2] or "s"
    return int(found[1]) * next(each for start, each in _UNITS.items() if unit.startswith(start))


def read_resistance(text: str) -> ResistedBy | None:
    """From "HT", or from a class such as "Regular; Resisted by Will"."""
    found = re.fullmatch(r"(?:.*\b(?:resisted by |resisted \(|r-))?([a-z]+)\)?", _plain(text))
    return next((each for each in get_args(ResistedBy) if found and found[1] == each), None)


def is_resisted(kind: str, resisted_by: str) -> bool:
    """By anything at all, even what `read_resistance` leaves to the GM."""
    return not is_blank(resisted_by) or bool(re.search(r"resist|\br-", _plain(kind)))


def sounds_healing(name: str) -> bool:
    """No column says so."""
    return bool(re.search("heal|vitality", _plain(name)))


def is_blocking(kind: str, attacked: bool) -> bool:
    """One that is "Regular or Blocking" is the latter only in answer to an attack."""
    plain = _plain(kind)
    return "blocking" in plain and (attacked or "regular" not in plain)


def damage_for(text: str, energy: int) -> str:
    """`1d cor/point` with 3 points is `3d cor`. Raises NotationError."""
    text = " ".join(text.split())
    per = _PER_POINT.search(text)
    damage = read_damage(text.replace(per[0], " ").strip() if per else text)
    levels = max(energy // int(per[1] or 1), 1) if per else 1
    number, adds, multiplier = damage.dice
    dealt = damage_text(damage._replace(dice=Dice(number * levels, adds * levels, multiplier)))
    read_damage(dealt)  # it may now have too many dice
    return dealt
