"""What the book's weapons and shields weigh, cost and do, for gear that nobody has listed."""

import re
from functools import cache, lru_cache

import msgspec
from msgspec import Struct

from rules.catalog import entries
from rules.catalog.names import plain
from rules.character.items import unnumbered

_MOST_WORDS = 3  # in a name of the table's
_OF_THE_BODY = re.compile(
    r"\b(?:natural|innate|unarmed|hide|skin|scales?|fur|carapace|shell|chitin|bark|bite|teeth|fangs?"
    r"|beak|claws?|talons?|fists?|punch|kick|hoof|hooves|horns?|tusks?|antlers?|tail|tongue|slam"
    r"|tentacles?|pincers?|mandibles?|sting(?:er)?|spines?|quills?|wings?|breath|gaze|touch)\b"
    r"(?! (?:armou?r|shield|cloak|mail|bow|helm|boots|gloves))",
    re.I,
)


class Line(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One way to use a weapon. With a `range`, it is thrown, unless it has `shots`."""

    skill: str
    usage: str | None = None
    damage: str
    strength: str
    reach: str = ""
    parry: str = "0"
    accuracy: int = 0
    range: tuple[float, float] | None = None
    bulk: int = 0
    shots: str = ""


class Price(Struct, frozen=True, forbid_unknown_fields=True):
    pounds: float
    value: float
    db: int = 0
    also: tuple[str, ...] = ()  # its other names
    lines: tuple[Line, ...] = ()


def _words(name: str) -> list[str]:
    return plain(unnumbered(name).partition("(")[0]).split()


@cache
def _prices() -> dict[str, Price]:
    listed = msgspec.convert(entries.tables("prices.toml"), dict[str, Price])
    return {
        "".join(_words(name)): price
        for first, price in listed.items()
        for name in (first, *price.also)
    }


def price_of(name: str) -> Price | None:
    key = "".join(_words(name))
    return _prices().get(key) or _prices().get(key.removesuffix("s"))


@lru_cache(maxsize=1024)
def usual_pounds(name: str) -> float:
    """By the end of its name, so that a Rusty Great Axe is a Great Axe. 0 if that says nothing."""
    words = _words(name)
    found = (_prices().get("".join(words[-count:])) for count in range(_MOST_WORDS, 0, -1))
    return next((each.pounds for each in found if each), 0)


@lru_cache(maxsize=1024)
def is_of_the_body(name: str) -> bool:
    return _OF_THE_BODY.search(name) is not None
