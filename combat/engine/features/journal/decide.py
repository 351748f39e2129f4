"""Opening, closing and revealing game sessions, and keeping notes."""

from combat.engine.core.audience import EVERYONE, Audience
from combat.engine.core.refusal import Forbidden, Refusal, Stale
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
from combat.engine.features.journal.reveals import lens_of
from combat.engine.features.journal.sessions import Session, notes_of, sessions_of
from combat.engine.table import Table
from rules.core.message import msg


def open_session(table: Table, command: OpenSession) -> None:
    if current := table.state.session:
        raise Stale("session_open", msg("journal.close_first", name=current.name))
    name = command.name or f"Session {len(sessions_of(table.archive)) + 1}"
    table.emit(SessionOpened(name.strip()))


def close_session(table: Table, command: CloseSession) -> None:
    if (current := table.state.session) is None:
        raise Stale("no_session", msg("journal.none_open"))
    table.emit(SessionClosed(current.id, current.name))


def rename_session(table: Table, command: RenameSession) -> None:
    table.emit(SessionRenamed(_session(table, command.session).id, command.name.strip()))


def _session(table: Table, id: int) -> Session:
    if session := sessions_of(table.archive).get(id):
        return session
    raise Refusal("unknown_session", msg("journal.unknown_session", id=id), "session")


def reveal_session(table: Table, command: RevealSession) -> None:
    session, revealed = _session(table, command.session), command.revealed
    if session.closed is None:
        raise Refusal("session_open", msg("journal.close_first", name=session.name), "session")
    if session.revealed == revealed:
        message = msg(
            "journal.revealed_already" if revealed else "journal.not_revealed", name=session.name
        )
        raise Refusal("no_change", message, "revealed")
    table.emit(SessionRevealed(session.id, session.closed, session.name, revealed))


def _readers(author: int, shared: bool) -> Audience:
    return EVERYONE if shared else Audience.only((author,))


def add_note(table: Table, command: AddNote) -> None:
    seq, lens = command.about, lens_of(table.archive, table.viewer)
    entry = lens.find(table.archive, seq, table.state.seq)
    if entry is None:
        raise Refusal("unknown_event", msg("journal.unknown_event", seq=seq), "about")
    added = NoteAdded(entry.seq, entry.exchange, command.text.strip(), command.shared)
    table.emit(added, audience=_readers(table.viewer.member, command.shared))


def remove_note(table: Table, command: RemoveNote) -> None:
    id = command.note
    note = notes_of(table.archive, table.viewer).get(id)
    if note is None:
        raise Refusal("unknown_note", msg("journal.unknown_note", id=id), "note")
    if note.author != table.viewer.member and not table.viewer.is_gm:
        raise Forbidden("not_your_note", msg("journal.not_your_note"), "note")
    table.emit(NoteRemoved(id), audience=_readers(note.author, note.shared))
