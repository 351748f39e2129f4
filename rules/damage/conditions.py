"""The catalog's conditions, as effects that can be placed."""

from functools import cache
from typing import Any

from rules.catalog import entries
from rules.core.message import Message
from rules.damage.effects import SHORT_BONUSES, SHORT_FLAGS, Effect, Resistance
from rules.elements.kinds import BonusElement, Element, FlagElement, PeriodicElement, When


@cache
def condition(id: str) -> Effect:
    """What has a field of its own goes there, where a GM can change it before he places it."""
    entry, fields, elements = entries.conditions()[id], dict[str, Any](), []
    for element in entry.elements:
        if short := _in_short(element, id):
            fields |= short
        else:
            elements.append(element)
    name = Message(entry.title)
    return Effect(
        name, entry.seconds, **fields, elements=tuple(elements), entry=id, sources=entry.sources
    )


def _in_short(element: Element, id: str) -> dict[str, Any]:
    if element.when != When():
        return {}
    match element:
        case BonusElement(at=at, value=value) if at in SHORT_BONUSES:
            return {at: value}
        case FlagElement(flag=flag) if flag in SHORT_FLAGS:
            return {flag: True}
        case PeriodicElement(harm=harm, roll=None | "ht") if harm:
            resist = Resistance("ht", element.modifier) if element.cures == id else None
            timing = {"every": element.every, "ignores_dr": element.ignores_dr}
            return {"harm": harm, "resist": resist, **timing}
    return {}


def is_timed_by_dice(effect: Effect) -> bool:
    entry = entries.conditions().get(effect.entry)
    return bool(entry and entry.lasts and entry.lasts.dice != "0")


def offered() -> tuple[Effect, ...]:
    return tuple(condition(id) for id, entry in entries.conditions().items() if entry.offered)
