"""The catalog's entries as a GM is shown them: to choose from, and in the manual."""

import re
from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from rules.catalog import entries
from rules.catalog.describing import describe
from rules.catalog.entries import TraitEntry
from rules.catalog.reading import Reading, Support, read
from rules.catalog.trait import Trait
from rules.core.message import Message

_SUBJECTS = ("", "Fire", "Broadsword")


class TraitExample(Struct, frozen=True):
    """What a trait does if it is `written` so."""

    written: str
    does: tuple[Message, ...]


class CatalogTrait(Struct, frozen=True):
    """Its details may name its `forms`, and fill its `blanks`, such as what it is `against`."""

    id: str
    names: tuple[str, ...]
    page: str
    support: Support
    examples: tuple[TraitExample, ...]
    forms: tuple[str, ...]
    blanks: tuple[str, ...]


@cache
def listed_traits() -> tuple[CatalogTrait, ...]:
    every = (_listed(id, entry) for id, entry in entries.traits().items() if entry.names)
    return tuple(sorted(every, key=lambda each: each.names[0].casefold()))


def _listed(id: str, entry: TraitEntry) -> CatalogTrait:
    name, forms = entry.names[0], tuple(form.names[0] for form in entry.forms.values())
    readings = dict(filter(None, (_whole(name, each) for each in ("", *forms))))
    readings = readings or {name: read(Trait(name, modifiers=()))}
    supports = {each.support for each in readings.values()}
    ranked: tuple[Support, ...] = ("automated", "reminder", "none")
    support = next(each for each in ranked if each in supports)
    examples = tuple(_examples(readings))
    return CatalogTrait(id, entry.names, entry.page, support, examples, forms, _blanks(entry))


def _whole(name: str, form: str) -> tuple[str, Reading] | None:
    """With no more details than it needs."""
    for subject in _SUBJECTS:
        details = ", ".join(filter(None, [form, subject]))
        written = f"{name} ({details})" if details else name
        if not (reading := read(Trait(written, modifiers=()))).is_partial:
            return written, reading
    return None


def _examples(readings: dict[str, Reading]) -> Iterator[TraitExample]:
    """Those that differ."""
    seen = set()
    for written, reading in readings.items():
        does = tuple(dict.fromkeys(describe(row.element, as_written=True) for row in reading.rows))
        if does not in seen:
            yield TraitExample(written, does)
        seen.add(does)


def _blanks(entry: TraitEntry) -> tuple[str, ...]:
    templates = repr([entry.elements, *(form.elements for form in entry.forms.values())])
    return tuple(sorted(set(re.findall(r"\$(?:\w+\.)?(\w+)", templates))))
