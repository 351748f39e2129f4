"""Game sessions and notes. Undo never rewinds these."""

from combat.engine.core.events import BaseEvent, Outline


class SessionOpened(BaseEvent, frozen=True, tag="session_opened"):
    name: Outline[str]


class SessionClosed(BaseEvent, frozen=True, tag="session_closed"):
    session: Outline[int]
    name: Outline[str]


class SessionRenamed(BaseEvent, frozen=True, tag="session_renamed"):
    session: Outline[int]
    name: Outline[str]


class SessionRevealed(BaseEvent, frozen=True, tag="session_revealed"):
    """It ran from `session` to `closed`. With `revealed` false, it is the GM's secret again."""

    session: Outline[int]
    closed: Outline[int]
    name: Outline[str]
    revealed: Outline[bool]


class NoteAdded(BaseEvent, frozen=True, tag="note_added"):
    """On the event at `about`, which is on this `card`. With no `text`, it is a bookmark."""

    about: Outline[int]
    card: Outline[int]
    text: Outline[str]
    shared: Outline[bool]


class NoteRemoved(BaseEvent, frozen=True, tag="note_removed"):
    note: Outline[int]


SessionEvent = SessionOpened | SessionClosed | SessionRenamed | SessionRevealed
NoteEvent = NoteAdded | NoteRemoved
