"""Notes and bookmarks, each with what it is on."""

from typing import get_args

from msgspec import Struct

from campaigns.errands.lanes import Lane
from combat.engine.features.journal.events import NoteEvent
from combat.engine.features.journal.sessions import Note, notes_of
from combat.log import cards, paging
from combat.review.history import VisibleHistory
from combat.review.reading_cost import lane_for, of_kinds
from rules.core.message import Words

MOST_NOTES = 500


class Noted(Struct, frozen=True):
    """`title` is its card's, and null if you may not see that."""

    note: Note
    title: Words | None


class Notes(Struct, frozen=True):
    """The latest 500, in the order of what they are on. A `before` gives earlier ones."""

    results: list[Noted]
    before: int | None


def notes_lane(history: VisibleHistory, before: int | None) -> Lane | None:
    reader = history.reader
    return lane_for(skimmed=of_kinds(reader, get_args(NoteEvent))) or lane_for(
        told=reader.events.filter(exchange__in={note.card for note in _latest(history, before)[0]})
    )


def _latest(history: VisibleHistory, before: int | None) -> tuple[list[Note], int | None]:
    _, after, upto = history.stretch
    everywhere = notes_of(history.reader, history.lens.viewer).values()
    earlier = (note for note in everywhere if before is None or note.id < before)
    notes = [note for note in earlier if after < note.card <= upto]
    page = paging.latest(notes, MOST_NOTES)
    return page, page[0].id if len(page) < len(notes) else None


def notes_in(history: VisibleHistory, before: int | None = None) -> Notes:
    notes, earlier = _latest(history, before)
    exchanges = cards.load(history.reader, {note.card for note in notes}, history.head)
    titles = {card.id: card.title for card in cards.cards_of(exchanges, history.lens)}
    notes.sort(key=lambda note: note.about)
    return Notes([Noted(note, titles.get(note.card)) for note in notes], earlier)
