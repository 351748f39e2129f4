"""Notes and bookmarks, each with what it is on."""

from typing import get_args

from msgspec import Struct

from campaigns.errands.lanes import Lane
from combat.engine.events.journal import NoteEvent
from combat.engine.journal import Note, notes_of
from combat.log import cards
from combat.review.effort import lane_for, of_kinds
from combat.review.witness import Witness

MOST_NOTES = 500


class Noted(Struct, frozen=True):
    """`title` is its card's, and null if you may not see that."""

    note: Note
    title: str | None


class Notes(Struct, frozen=True):
    """The latest 500, in the order of what they are on."""

    results: list[Noted]


def notes_lane(witness: Witness) -> Lane | None:
    reader = witness.reader
    return lane_for(skimmed=of_kinds(reader, get_args(NoteEvent))) or lane_for(
        told=reader.events.filter(exchange__in={note.card for note in _latest(witness)})
    )


def _latest(witness: Witness) -> list[Note]:
    _, after, upto = witness.stretch
    everywhere = notes_of(witness.reader, witness.lens.viewer).values()
    return [note for note in everywhere if after < note.card <= upto][-MOST_NOTES:]


def notes_in(witness: Witness) -> Notes:
    notes = _latest(witness)
    exchanges = cards.load(witness.reader, {note.card for note in notes}, witness.head)
    titles = {card.id: card.title for card in cards.cards_of(exchanges, witness.lens)}
    notes.sort(key=lambda note: note.about)
    return Notes([Noted(note, titles.get(note.card)) for note in notes])
