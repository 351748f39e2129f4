"""The game session that is open."""

from msgspec.structs import replace

from combat.engine.core.entry import Entry
from combat.engine.core.state import CurrentSession, State
from combat.engine.features.journal.events import SessionClosed, SessionOpened, SessionRenamed


def session_opened(state: State, event: SessionOpened, entry: Entry) -> State:
    return replace(state, session=CurrentSession(entry.seq, event.name))


def session_closed(state: State, event: SessionClosed, entry: Entry) -> State:
    return replace(state, session=None)


def session_renamed(state: State, event: SessionRenamed, entry: Entry) -> State:
    is_open = state.session and state.session.id == event.session
    return replace(state, session=CurrentSession(event.session, event.name)) if is_open else state
