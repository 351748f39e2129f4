"""A campaign's table of contents: its game sessions and its fights."""

from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.events.turns import EncounterEnded, EncounterStarted
from combat.engine.journal import Session, sessions_of
from combat.engine.lens import Lens
from combat.log import cards
from combat.log.reader import Reader


class Fight(Struct, frozen=True):
    """An encounter. `first` and `last` are the ids of its cards. `last` is null until it ends."""

    id: int
    name: str
    time: datetime
    fighters: list[str]
    first: int
    last: int | None = None
    session: int | None = None


class Journal(Struct, frozen=True):
    """Oldest first."""

    sessions: list[Session]
    encounters: list[Fight]


def journal_of(reader: Reader, lens: Lens, head: int) -> Journal:
    sessions, fights = list(sessions_of(reader).values()), list[Fight]()
    undone = cards.undone(reader, 0, head)
    for entry in reader.entries_of((EncounterStarted, EncounterEnded), 0, head):
        if entry.exchange in undone:
            continue
        if isinstance(entry.event, EncounterStarted):
            fighters = list(lens.see(entry).names.values())
            fights.append(Fight(entry.seq, entry.event.name, entry.time, fighters, entry.exchange))
        else:
            fights[-1] = replace(fights[-1], last=entry.exchange)
    placed = [replace(each, session=_session_of(each, sessions, head)) for each in fights]
    return Journal(sessions, placed)


def _session_of(fight: Fight, sessions: list[Session], head: int) -> int | None:
    """The first in which any of it was played."""
    last = fight.last or head
    during = (each for each in sessions if each.id < last and fight.id < (each.closed or head + 1))
    return next((each.id for each in during), None)
