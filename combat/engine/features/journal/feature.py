"""Game sessions, and notes on what happened."""

from combat.engine.feature import Feature, handles, logs_aside
from combat.engine.features.journal import decide, evolve
from combat.engine.features.journal.commands import (
    AddNote,
    CloseSession,
    OpenSession,
    RemoveNote,
    RenameSession,
    RevealSession,
)
from combat.engine.features.journal.events import (
    NoteAdded,
    NoteRemoved,
    SessionClosed,
    SessionOpened,
    SessionRenamed,
    SessionRevealed,
)

FEATURE = Feature(
    commands=[
        handles(OpenSession, decide.open_session, gm_only=True, aside=True),
        handles(CloseSession, decide.close_session, gm_only=True, aside=True),
        handles(RenameSession, decide.rename_session, gm_only=True, aside=True),
        handles(RevealSession, decide.reveal_session, gm_only=True, aside=True),
        handles(AddNote, decide.add_note, aside=True),
        handles(RemoveNote, decide.remove_note, aside=True),
    ],
    events=[
        logs_aside(SessionOpened, evolve.session_opened),
        logs_aside(SessionClosed, evolve.session_closed),
        logs_aside(SessionRenamed, evolve.session_renamed),
        logs_aside(SessionRevealed),
        logs_aside(NoteAdded),
        logs_aside(NoteRemoved),
    ],
)
