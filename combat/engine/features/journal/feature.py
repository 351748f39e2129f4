"""Game sessions, and notes on what happened."""

from combat.engine.feature import Feature, handles, logs_aside
from combat.engine.features.journal import decide, evolve, narrate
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
        logs_aside(SessionOpened, evolve.session_opened, narrate.session_opened),
        logs_aside(SessionClosed, evolve.session_closed, narrate.session_closed),
        logs_aside(SessionRenamed, evolve.session_renamed, line=narrate.renamed_line),
        logs_aside(SessionRevealed, narrate=narrate.session_revealed),
        logs_aside(NoteAdded, line=narrate.note_line),
        logs_aside(NoteRemoved),
    ],
)
