"""Reads a spell's columns as sheets write them. What cannot be read is None, or an error."""

import re
from typing import NamedTuple, get_args

from rules.core.dice import Dice
from rules.damage.effects import DAY, HOUR, MINUTE, MONTH
from rules.damage.notation import read_damage
from rules.damage.types import damage_text
from rules.magic.spells import ResistedBy

_UNITS = {"s": 1, "mi": MINUTE, "h": HOUR, "d": DAY, "w": 7 * DAY, "mo": MONTH, "y": 365 * DAY}
_UNITS |= {"t": 1, "r": 1}
_UNIT = r"s|secs?|seconds?|mins?|minutes?|h|hrs?|hours?|days?|wks?|weeks?|months?|yrs?|years?"
_UNIT += "|turns?|rounds?"
_TO = r" ?(?:-|–|to) ?"
_SPAN = re.compile(rf"([0-9]{{1,4}})(?:{_TO}[0-9]{{1,4}})? ?({_UNIT})?\.?(?: \(.*)?")
_COST = re.compile(
    rf"(?:min(?:imum|\.)? )?(?P<least>[0-9]{{1,4}})"
    rf"(?:(?:{_TO}| or )(?:(?P<most>[0-9]{{1,4}})|(?P<magery>[0-9x× ]*magery)))?(?: fp)?#?"
    r"(?: ?/ ?(?P<upkeep>[0-9]{1,4}|h|half|s|same)|(?P<open> ?\+|(?: ?/| per | \().+))?"
)
_CHOICES = re.compile(r"[0-9]{1,4}(?:(?: ?/ ?[0-9]{1,4}){2,9}|(?:(?:,|,? or) [0-9]{1,4}){1,9})")
_PRICE = re.compile(r"([1-9][0-9]{0,2})(?: per | ?/ ?)(?!h$|half|s$|same)[-+a-z].*")
_CLASS = re.compile("regular|area|missile|melee|blocking|info|enchant")
_PER_POINT = re.compile(
    r"(?:/|\bper\b) ?(?:([1-9][0-9]{0,2}) ?)?(?:energy ?)?"
    r"(?:points? of energy|points?|pts?\.?|energy|fp)(?![a-z])",
    re.I,
)
_NOTHING = ("", "-", "–", "—", "none", "n/a", "no")
_INSTANT = ("instant", "inst", "instantaneous")
_PERMANENT = ("permanent", "perm", "lasting")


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
    if choices := read_choices(text):
        return Cost(choices[0], choices[-1], "")
    if not (found := _COST.fullmatch(_plain(text))):
        return None
    least = int(found["least"])
    most = None if found["magery"] or found["open"] else int(found["most"] or least)
    return Cost(least, most, found["upkeep"] or "")


def read_choices(text: str) -> tuple[int, ...]:
    """Of "1 or 10" or "2/4/6". Two figures with a stroke are a cost and its upkeep."""
    found = _CHOICES.fullmatch(_plain(text))
    return tuple(sorted(map(int, re.findall("[0-9]+", found[0])))) if found else ()


def read_price(text: str) -> int | None:
    """The energy for each level, from "2 per DR" or "2/+ST"."""
    found = _PRICE.fullmatch(_plain(text))
    return int(found[1]) if found else None


def is_a_class(kind: str) -> bool:
    return _CLASS.search(_plain(kind)) is not None


def is_permanent(duration: str) -> bool:
    return _plain(duration) in _PERMANENT


def is_blank(text: str) -> bool:
    return _plain(text) in _NOTHING


def read_upkeep(text: str, energy: int) -> int | None:
    """A range, such as a jet's "1-3", is as much as was put into it."""
    plain = _plain(text.partition("(")[0])
    if plain in ("h", "half"):
        return (energy + 1) // 2
    if plain in ("s", "same") or re.fullmatch(rf"[0-9]{{1,4}}{_TO}[0-9]{{1,4}}", plain):
        return energy
    return int(plain) if re.fullmatch("[0-9]{1,4}", plain) else None


def read_seconds(text: str) -> int | None:
    """The shortest of a range. 0 for what is instant, permanent or blank."""
    if is_blank(text) or _plain(text) in _INSTANT or is_permanent(text):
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


def points_per_level(damage: str) -> int:
    """The energy that adds its dice once more."""
    per = _PER_POINT.search(damage)
    return int(per[1] or 1) if per else 1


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
