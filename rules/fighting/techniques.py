"""The techniques on a sheet, and what each is worth with an attack (B229-232)."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.catalog.techniques import technique_named
from rules.character.sheet import Sheet, Skill


class Learned(NamedTuple):
    id: str
    row: Skill
    skill: str  # empty if its sheet does not say
    details: str


def learned(sheet: Sheet, id: str | None = None) -> Iterator[Learned]:
    for row in sheet.skills:
        named = technique_named(row.name, row.technique_of)
        if named and id in (None, named.id):
            yield Learned(named.id, row, row.technique_of or named.details, named.details)


def technique_level(sheet: Sheet, id: str) -> Skill | None:
    """His best row for it, with whichever skill."""
    return max((each.row for each in learned(sheet, id)), key=lambda row: row.level, default=None)
