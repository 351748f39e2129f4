"""Times, rolls to resist and conditions, as an attack's notes word them."""

import re
from functools import cache

from rules.catalog import entries
from rules.catalog.names import plain
from rules.damage.conditions import condition
from rules.damage.effects import DAY, HOUR, MINUTE, MONTH, Effect, Resistance

MOST_CYCLES = 1000
_COUNTS = {
    "one": 1, "once": 1, "a": 1, "an": 1, "two": 2, "twice": 2, "three": 3, "thrice": 3, "four": 4,
    "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10,
}  # fmt: skip
_UNITS = {"s": 1, "t": 1, "r": 1, "m": MINUTE, "h": HOUR, "d": DAY}
# Words for a condition that are not its name.
_ALSO = {
    "ko": "unconsciousness", "unconscious": "unconsciousness", "knocked out": "unconsciousness",
    "asleep": "sleep", "blind": "blindness", "blinded": "blindness", "paralysed": "paralysis",
}  # fmt: skip
_BECOMES = re.compile(r"^(?:be|become|becomes|fall|falls|go|suffer|suffers|gives|causes) ")

# These have no groups, so that they can stand in any pattern.
COUNT = rf"(?:[1-9][0-9]{{0,2}}|{'|'.join(_COUNTS)})"
UNIT = r"(?:s|secs?|seconds?|turns?|rounds?|mins?|minutes?|hrs?|hours?|days?)\b"
SPAN = rf"(?:{COUNT}[- ]|[1-9][0-9]{{0,2}}){UNIT}"
ROLL = r"(?:HT|Will|DX|ST)(?: ?[-+−–] ?[0-9]{1,2})?(?![\w/])"


def count_of(text: str) -> int:
    """Of a `COUNT`."""
    return int(text) if text.isdigit() else _COUNTS.get(text.lower(), 1)


def seconds_in(text: str) -> int:
    """Of a `SPAN`, or of a `UNIT` alone."""
    *counted, unit = re.findall(r"[0-9]+|[^\W\d]+", text.lower())
    return min(count_of("".join(counted)) * _UNITS.get(unit[0], 1), MONTH)


def resistance_in(text: str) -> Resistance | None:
    """The first `ROLL` in it."""
    if not (found := re.search(rf"\b{ROLL}", text, re.I)):
        return None
    roll = re.sub("[−–]", "-", found[0].lower().replace(" ", ""))
    modifier = int(re.sub(r"[^-+0-9]", "", roll) or 0)
    match roll[0]:
        case "w":
            return Resistance("will", modifier)
        case "d":
            return Resistance("dx", modifier)
        case "h":
            return Resistance("ht", modifier)
    return Resistance("st", modifier)


def is_a_stun(text: str) -> bool:
    return _BECOMES.sub("", plain(text)) in ("stun", "stunned", "stunning", "physically stunned")


@cache
def _conditions() -> dict[str, str]:
    every = entries.conditions().items()
    return _ALSO | {plain(name): id for id, entry in every for name in entry.names}


def condition_named(text: str) -> Effect | None:
    """By the whole of it: "Paralysis", or "be paralyzed"."""
    id = _conditions().get(_BECOMES.sub("", plain(text[:100])))
    return condition(id) if id else None


def condition_listed(notes: str) -> Effect | None:
    """Of "Irritant (Coughing)", the later word says more."""
    named = map(condition_named, reversed(re.split(r"[;,:().]", notes)))
    return next(filter(None, named), None)
