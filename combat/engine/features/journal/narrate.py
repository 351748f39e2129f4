"""What a card says of a game session, and a close-up of a note."""

from combat.engine.features.journal.events import (
    NoteAdded,
    SessionClosed,
    SessionOpened,
    SessionRenamed,
    SessionRevealed,
)
from combat.engine.narration.story import Story
from combat.engine.secrecy.visibility import Seen
from rules.core.message import Words, msg


def session_opened(seen: Seen[SessionOpened], story: Story) -> Words:
    return msg("journal.card.opens", name=seen.event.name)


def session_closed(seen: Seen[SessionClosed], story: Story) -> Words:
    return msg("journal.card.closes", name=seen.event.name)


def renamed_line(seen: Seen[SessionRenamed], story: Story) -> Words:
    return msg("journal.card.renamed", name=seen.event.name)


def session_revealed(seen: Seen[SessionRevealed], story: Story) -> Words:
    return msg(
        "journal.card.revealed" if seen.event.revealed else "journal.card.secret_again",
        name=seen.event.name,
    )


def note_line(seen: Seen[NoteAdded], story: Story) -> Words:
    note, member = seen.event, seen.author_name
    if not note.text:
        return msg("journal.card.bookmark", seq=note.about, member=member)
    return msg("journal.card.note", seq=note.about, member=member, text=note.text)
