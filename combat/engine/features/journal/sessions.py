"""Game sessions and notes: projections of their own, so that the live state stays small."""

from datetime import datetime
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from combat.engine.core.entry import Entry
from combat.engine.core.scene import Archive
from combat.engine.features.journal.events import (
    NoteAdded,
    NoteEvent,
    NoteRemoved,
    SessionClosed,
    SessionEvent,
    SessionOpened,
    SessionRenamed,
    SessionRevealed,
)
from combat.engine.secrecy.visibility import sight_of
from combat.engine.values.members import Viewer


class Session(Struct, frozen=True):
    """`id` and `closed` are the seqs of its first and last events."""

    id: int
    name: str
    time: datetime
    closed: int | None = None
    revealed: bool = False


class Note(Struct, frozen=True):
    """On the event at `about`, which is on this `card`. With no `text`, it is a bookmark."""

    id: int
    about: int
    card: int
    text: str
    shared: bool
    author: int
    author_name: str


def sessions_of(archive: Archive) -> dict[int, Session]:
    sessions: dict[int, Session] = {}
    for entry in archive.entries_of(get_args(SessionEvent)):
        match entry.event:
            case SessionOpened(name):
                sessions[entry.seq] = Session(entry.seq, name, entry.time)
            case SessionClosed(id):
                sessions[id] = replace(sessions[id], closed=entry.seq)
            case SessionRenamed(id, name):
                sessions[id] = replace(sessions[id], name=name)
            case SessionRevealed(id, revealed=revealed):
                sessions[id] = replace(sessions[id], revealed=revealed)
    return sessions


def notes_of(archive: Archive, viewer: Viewer) -> dict[int, Note]:
    notes: dict[int, Note] = {}
    for entry in archive.entries_of(get_args(NoteEvent)):
        match entry.event:
            case NoteAdded() as added if sight_of(entry, viewer):
                notes[entry.seq] = _note(entry, added)
            case NoteRemoved(id):
                notes.pop(id, None)
    return notes


def _note(entry: Entry, added: NoteAdded) -> Note:
    written = (added.about, added.card, added.text, added.shared)
    return Note(entry.seq, *written, entry.author, entry.author_name)
