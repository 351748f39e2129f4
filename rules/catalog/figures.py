"""The numbers in a trait's words: "Wounding x2", "+8 to resist", "1d per minute"."""

import re
from typing import NamedTuple

_FACTOR = re.compile(
    r"(?<![^\W\d])[x×*]\s?([1-9][0-9]?)\b(?![.,][0-9])|(?<![.,])\b([1-9])\s?[x×](?!\w)"
    r"|\b(double|triple|quadruple)\b",
    re.I,
)
_IN_WORDS = {"double": 2, "triple": 3, "quadruple": 4}
_NUMBER = re.compile(r"(?<![\w.-])\+?([0-9]{1,3})(?![\w%])")
_BONUS = re.compile(r"\+ ?([0-9]{1,2})(?![\w%])")
_DIVISOR = re.compile(r"(?:reduction|divisor|divided? by|[/÷]|^)[ :;,(]{0,3}([0-9]{1,3})\b", re.I)
_FRACTION = re.compile(
    r"(?:[x×*÷/]|reduction|divisor)[ :;,(]{0,3}[0-9]{1,2}[.,][0-9]{1,2}\b"
    r"|\b[0-9][.,][0-9]{1,2} ?[x×]",
    re.I,
)
_DRAIN = re.compile(r"\bdrains? ([1-9][0-9]?) ?HP\b", re.I)
_DICE = re.compile(r"\b[1-9][0-9]?d(?:[-+][0-9]{1,2})?(?!\w)")


class Qualifier(NamedTuple):
    """The trait's name, its notes, or one of its modifiers. Only a modifier has `notes`."""

    title: str
    notes: str = ""
    level: int | None = None

    @property
    def text(self) -> str:
        return f"{self.title}; {self.notes}"


def factors(qualifier: Qualifier) -> set[int]:
    found = ("".join(each).lower() for each in _FACTOR.findall(qualifier.text))
    stated = {_IN_WORDS.get(each) or int(each) for each in found}
    is_a_multiplier = re.match("wounding|multiplier", qualifier.title, re.I)
    return stated or set(filter(None, [is_a_multiplier and number(qualifier)]))


def has_a_fraction(qualifier: Qualifier) -> bool:
    """As a multiplier or a divisor. The notes of other modifiers have fractions of their own."""
    is_about_it = re.search("wounding|multiplier|reduction|divisor", qualifier.title, re.I)
    return bool(_FRACTION.search(qualifier.text if is_about_it else qualifier.title))


def drain(qualifier: Qualifier) -> int | None:
    found = _DRAIN.search(qualifier.text)
    return int(found[1]) if found else None


def number(qualifier: Qualifier) -> int | None:
    found = _NUMBER.search(qualifier.title) or _NUMBER.match(qualifier.notes)
    return qualifier.level or (int(found[1]) if found else None)


def bonus(qualifier: Qualifier) -> int | None:
    found = _BONUS.search(qualifier.text)
    return int(found[1]) if found else None


def divisor(qualifier: Qualifier) -> int | None:
    """The notes of other modifiers have fractions of their own."""
    is_about_it = re.search("reduction|divisor", qualifier.title, re.I)
    found = _DIVISOR.search(qualifier.text if is_about_it else qualifier.title)
    stated = int(found[1]) if found else (is_about_it and qualifier.level) or 0
    return stated if stated > 1 else None


def dice(qualifier: Qualifier) -> str | None:
    found = _DICE.search(qualifier.text)
    return found[0] if found else None
