"""Notes and bookmarks, each with what it is on."""

from msgspec import Struct

from combat.engine.journal import Note, notes_of
from combat.log import cards
from combat.review.witness import Witness

MOST_NOTES = 500


class Noted(Struct, frozen=True):
    """`title` is its card's, and null if you may not see that."""

    note: Note
    title: str | None


class Notes(Struct, frozen=True):
    """The latest 500, in the order of what they are on."""

    results: list[Noted]


def notes_in(witness: Witness) -> Notes:
    _, after, upto = witness.stretch
    everywhere = notes_of(witness.reader, witness.lens.viewer).values()
    notes = [note for note in everywhere if after < note.card <= upto][-MOST_NOTES:]
    exchanges = cards.load(witness.reader, {note.card for note in notes}, witness.head)
    titles = {card.id: card.title for card in cards.cards_of(exchanges, witness.lens)}
    notes.sort(key=lambda note: note.about)
    return Notes([Noted(note, titles.get(note.card)) for note in notes])
