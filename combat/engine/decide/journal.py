"""Opening, closing and revealing game sessions, and keeping notes."""

from combat.engine.commands import journal as c
from combat.engine.entry import EVERYONE, Audience
from combat.engine.events import journal as ev
from combat.engine.journal import Session, notes_of, sessions_of
from combat.engine.lens import lens_of
from combat.engine.refusal import Forbidden, Refusal, Stale
from combat.engine.table import Table


def keep(table: Table, command: c.Journaling) -> None:
    if isinstance(command, c.AddNote):
        return _add_note(table, command)
    if isinstance(command, c.RemoveNote):
        return _remove_note(table, command.note)
    table.require_gm()
    current = table.state.session
    match command:
        case c.OpenSession(name):
            if current:
                raise Stale("session_open", f'Close "{current.name}" first.')
            name = name or f"Session {len(sessions_of(table.archive)) + 1}"
            table.emit(ev.SessionOpened(name.strip()))
        case c.CloseSession():
            if current is None:
                raise Stale("no_session", "No game session is open.")
            table.emit(ev.SessionClosed(current.id, current.name))
        case c.RenameSession(id, name):
            table.emit(ev.SessionRenamed(_session(table, id).id, name.strip()))
        case c.RevealSession(id, revealed):
            _reveal(table, _session(table, id), revealed)
    return None


def _session(table: Table, id: int) -> Session:
    if session := sessions_of(table.archive).get(id):
        return session
    raise Refusal("unknown_session", f"There is no game session {id}.", "session")


def _reveal(table: Table, session: Session, revealed: bool) -> None:
    if session.closed is None:
        raise Refusal("session_open", f'Close "{session.name}" first.', "session")
    if session.revealed == revealed:
        state = "revealed already" if revealed else "not revealed"
        raise Refusal("no_change", f'"{session.name}" is {state}.', "revealed")
    table.emit(ev.SessionRevealed(session.id, session.closed, session.name, revealed))


def _readers(author: int, shared: bool) -> Audience:
    return EVERYONE if shared else Audience.only((author,))


def _add_note(table: Table, command: c.AddNote) -> None:
    seq, lens = command.about, lens_of(table.archive, table.viewer)
    entry = lens.find(table.archive, seq, table.state.seq)
    if entry is None:
        raise Refusal("unknown_event", f"There is no event {seq} that you can see.", "about")
    added = ev.NoteAdded(entry.seq, entry.exchange, command.text.strip(), command.shared)
    table.emit(added, audience=_readers(table.viewer.member, command.shared))


def _remove_note(table: Table, id: int) -> None:
    note = notes_of(table.archive, table.viewer).get(id)
    if note is None:
        raise Refusal("unknown_note", f"There is no note {id}.", "note")
    if note.author != table.viewer.member and not table.viewer.is_gm:
        raise Forbidden("not_your_note", "That note is not yours.", "note")
    table.emit(ev.NoteRemoved(id), audience=_readers(note.author, note.shared))
