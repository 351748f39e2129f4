"""How much a sheet may hold, whether it was typed, read from a file or added to in play."""

from collections.abc import Mapping

from msgspec import Struct, json
from msgspec.structs import astuple, replace

from rules.catalog.trait import Trait
from rules.character.items import MAX_QUANTITY, Item
from rules.character.resources import Resource
from rules.character.sheet import Attack, Sheet, Skill
from rules.core.message import MessageError, msg
from rules.damage.body import Location

MAX_ATTACKS = 200
MAX_SKILLS = 1000
MAX_SPELLS = 2000
MAX_TRAITS = 1000
MAX_ITEMS = 1000
MAX_COUNTERS = 100
MAX_LOCATIONS = 200
LONGEST_NAME = 500
LONGEST_PAGE = 100
LONGEST_NOTES = 4000
MAX_KILOBYTES = 1024


class OverLimit(MessageError, ValueError):
    """The message names the limit."""


def vet(sheet: Sheet, was: Sheet | None = None) -> None:
    """What `was` stored past a limit may stay so, and may not go further."""
    try:
        vet_amounts(amounts_of(sheet))
    except OverLimit:
        if was is None:
            raise
        had = amounts_of(was)
        # Equipping an item changes its size by a few bytes, either way.
        vet_amounts(
            {
                what: amount
                for what, amount in amounts_of(sheet).items()
                if amount > had[what] and not (what == "kilobytes" and had[what] > MAX_KILOBYTES)
            }
        )


def vet_amounts(amounts: Mapping[str, int]) -> None:
    limits = {
        "attacks": (MAX_ATTACKS, msg("sheet_limit.attacks")),
        "skills": (MAX_SKILLS, msg("sheet_limit.skills")),
        "spells": (MAX_SPELLS, msg("sheet_limit.spells")),
        "traits": (MAX_TRAITS, msg("sheet_limit.traits")),
        "items": (MAX_ITEMS, msg("sheet_limit.items")),
        "counters": (MAX_COUNTERS, msg("sheet_limit.counters")),
        "locations": (MAX_LOCATIONS, msg("sheet_limit.locations")),
        "quantity": (MAX_QUANTITY, msg("sheet_limit.quantity")),
        "name": (LONGEST_NAME, msg("sheet_limit.name")),
        "note": (LONGEST_NOTES, msg("sheet_limit.note")),
        "kilobytes": (MAX_KILOBYTES, msg("sheet_limit.kilobytes")),
    }
    for what, amount in amounts.items():
        most, things = limits[what]
        if amount > most:
            raise OverLimit(msg("sheet.over_limit", most=most, things=things, amount=amount))


def amounts_of(sheet: Sheet) -> dict[str, int]:
    rows: dict[str, tuple[Attack | Skill | Trait | Item | Resource | Location, ...]] = {
        "attacks": (*sheet.attacks, *sheet.stowed),
        "skills": sheet.skills,
        "spells": sheet.spells,
        "traits": sheet.traits,
        "items": sheet.items,
        "counters": sheet.resources,
        "locations": sheet.body.locations,
    }
    names = [sheet.name, *(row.name for each in rows.values() for row in each)]
    return {what: len(each) for what, each in rows.items()} | {
        "quantity": max((each.quantity for each in sheet.items), default=0),
        "name": max(map(len, names)),
        # A warning quotes all that was not understood, so only the sheet's size bounds it.
        "note": _longest(replace(sheet, warnings=())),
        "kilobytes": -(-len(json.encode(sheet)) // 1024),
    }


def _longest(value: object) -> int:
    if isinstance(value, Struct):
        value = astuple(value)
    elif isinstance(value, dict):
        value = (*value, *value.values())
    if isinstance(value, tuple):
        return max(map(_longest, filter(None, value)), default=0)
    return len(value) if isinstance(value, str) else 0
