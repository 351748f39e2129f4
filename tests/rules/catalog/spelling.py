"""A trait written as a file might have it, and its reading in a few words."""

from typing import Any

from rules.catalog.reading import read
from rules.catalog.trait import Trait, TraitModifier
from rules.elements.kinds import (
    BonusElement,
    Element,
    LimitElement,
    PeriodicElement,
    ReminderElement,
    ScaleElement,
    key_of,
)


def spelled(name: str, *modifiers: str, **fields: Any) -> Trait:
    """A modifier is "Name", "Name|notes" or "Name|notes|level"."""
    parts = ((*each.split("|"), "", "") for each in modifiers)
    listed = (TraitModifier(each[0], int(each[2]) if each[2] else None, each[1]) for each in parts)
    return Trait(name, modifiers=tuple(listed), **fields)


def played(trait: Trait) -> list[str]:
    """Such as "wounding x2 fire", or "periodic 1/60s not acid"."""
    elements = (row.element for row in read(trait).rows)
    return [_in_brief(each) for each in elements if not isinstance(each, ReminderElement)]


def reminded(trait: Trait) -> set[str]:
    """The moments at which the GM hears of it."""
    elements = (row.element for row in read(trait).rows)
    return {each.on for each in elements if isinstance(each, ReminderElement)}


def _in_brief(it: Element) -> str:
    figure = ""
    match it:
        case BonusElement():
            figure = "counted" if it.in_sheet else f"{it.value:+}"
        case ScaleElement():
            figure = f"/{it.over}" if it.over > 1 else f"x{it.times}"
        case LimitElement():
            figure = str(it.least or it.most)
        case PeriodicElement():
            figure = f"{it.heal or it.harm or it.fp + ' FP'}/{it.every}s"
    sources = [fact for fact in it.when.none if fact.startswith("source:")]
    unless = sources or (it.when.none if isinstance(it, PeriodicElement) else ())
    words = (key_of(it), figure, *it.when.any, "not" * bool(unless), *unless)
    return " ".join(word.rpartition(":")[2] for word in words if word)
