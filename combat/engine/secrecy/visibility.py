"""One event as a viewer gets it: only the fields that are marked for his sight."""

from datetime import datetime
from functools import cache
from importlib import import_module
from typing import Any

import msgspec

from combat.engine.core.audience import Sight
from combat.engine.core.entry import Entry
from combat.engine.core.events import BaseEvent
from combat.engine.values.fighting import SOMEONE
from combat.engine.values.members import Viewer


class SeenEvent(msgspec.Struct, frozen=True, omit_defaults=True):
    """`data` has those of the event's fields that the viewer may see. `hash` is the GM's."""

    seq: int
    type: str
    data: dict[str, Any]
    version: int | None = None
    time: datetime | None = None
    author: int | None = None
    author_name: str | None = None
    exchange: int | None = None
    names: dict[int, str] = {}
    hash: str | None = None


@cache
def fields_for(kind: type[BaseEvent], sight: Sight) -> tuple[str, ...]:
    fields = msgspec.structs.fields(kind)
    return tuple(each.name for each in fields if sight >= _sight_needed(each.type))


def _sight_needed(annotation: object) -> Sight:
    marks = getattr(annotation, "__metadata__", ())
    return next((each for each in marks if isinstance(each, Sight)), Sight.EVERYTHING)


@cache
def is_for_players(kind: type[BaseEvent]) -> bool:
    """An event with no marked field is the GM's, whatever its audience."""
    return kind.is_announced or bool(fields_for(kind, Sight.NUMBERS))


def sight_of(entry: Entry, viewer: Viewer) -> Sight:
    if viewer.is_gm:
        return Sight.EVERYTHING
    if not is_for_players(type(entry.event)):
        return Sight.NOTHING
    sight = entry.audience.sight_of(viewer.member)
    return Sight.REVEALED if sight == Sight.NUMBERS and viewer.member == entry.insider else sight


def is_revealable(entry: Entry) -> bool:
    return entry.event.is_revealable and is_for_players(type(entry.event))


def see(entry: Entry, sight: Sight, hash: str | None = None) -> SeenEvent:
    if sight == Sight.NOTHING:
        return SeenEvent(entry.seq, "hidden", {})
    event, everything = entry.event, sight == Sight.EVERYTHING
    fields = fields_for(type(event), sight)
    veiled, aliases = (entry.veiled, entry.aliases) if sight < Sight.REVEALED else ((), {})
    data = {field: aliases.get(field, getattr(event, field)) for field in fields}
    return SeenEvent(
        seq=entry.seq,
        type=event.type,
        data=msgspec.to_builtins(import_module("wording.wire").worded(data)),  # TEMPORARY
        version=entry.version,
        time=entry.time,
        author=entry.author,
        author_name=entry.author_name,
        exchange=entry.exchange,
        names=entry.names | dict.fromkeys(veiled, SOMEONE),
        hash=hash if everything else None,
    )
