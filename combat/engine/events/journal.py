"""Game sessions and notes. Undo never rewinds these."""

from combat.engine.events.base import Versioned


class SessionOpened(Versioned, frozen=True):
    name: str


class SessionClosed(Versioned, frozen=True):
    session: int
    name: str


class SessionRenamed(Versioned, frozen=True):
    session: int
    name: str


class SessionRevealed(Versioned, frozen=True):
    """It ran from `session` to `closed`. With `revealed` false, it is the GM's secret again."""

    session: int
    closed: int
    name: str
    revealed: bool


class NoteAdded(Versioned, frozen=True):
    """On the event at `about`, which is on this `card`. With no `text`, it is a bookmark."""

    about: int
    card: int
    text: str
    shared: bool


class NoteRemoved(Versioned, frozen=True):
    note: int


SessionEvent = SessionOpened | SessionClosed | SessionRenamed | SessionRevealed
NoteEvent = NoteAdded | NoteRemoved
JournalEvent = SessionEvent | NoteEvent
