"""Game sessions and notes. Undo never rewinds these."""

from combat.engine.events.base import Versioned


class SessionOpened(Versioned, frozen=True, tag="session_opened"):
    name: str


class SessionClosed(Versioned, frozen=True, tag="session_closed"):
    session: int
    name: str


class SessionRenamed(Versioned, frozen=True, tag="session_renamed"):
    session: int
    name: str


class SessionRevealed(Versioned, frozen=True, tag="session_revealed"):
    """It ran from `session` to `closed`. With `revealed` false, it is the GM's secret again."""

    session: int
    closed: int
    name: str
    revealed: bool


class NoteAdded(Versioned, frozen=True, tag="note_added"):
    """On the event at `about`, which is on this `card`. With no `text`, it is a bookmark."""

    about: int
    card: int
    text: str
    shared: bool


class NoteRemoved(Versioned, frozen=True, tag="note_removed"):
    note: int


SessionEvent = SessionOpened | SessionClosed | SessionRenamed | SessionRevealed
NoteEvent = NoteAdded | NoteRemoved
JournalEvent = SessionEvent | NoteEvent
