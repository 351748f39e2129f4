"""How large an answer may be. What does not fit is on the next page."""

from collections.abc import Iterable, Sequence, Sized
from typing import TypeVar

from msgspec import json
from msgspec.structs import replace

from campaigns.giving_way import politely
from combat.engine.core.commands import MAX_CHAT
from combat.engine.viewing.cards import Card
from rules.core.message import Words
from wording import wire
from wording.text import text

CARD_BYTES = 1024 * 1024  # of one card, and of a page of them
EVENT_BYTES = 2 * 1024 * 1024  # as they are stored
LIST_BYTES = 2 * 1024 * 1024
BESTIARY_BYTES = 16 * 1024 * 1024  # a full one of the largest sheets that groups bring
_WORDINESS = 4  # a card's text is well under so many times the size of its Messages

T = TypeVar("T")


def size_of(value: object) -> int:
    return len(wire.encode(value, politely))


def fitting(weighed: Iterable[tuple[T, int]], room: int) -> list[T]:
    """The first of them, and as many more as there is room for."""
    taken: list[T] = []
    for each, weight in weighed:
        room -= weight
        if room < 0 and taken:
            break
        taken.append(each)
    return taken


def within(rows: Iterable[T], room: int) -> list[T]:
    return fitting(((each, size_of(each)) for each in rows), room)


def latest(rows: Sequence[T], most: int) -> list[T]:
    """The last page of a list that is oldest first."""
    return within(reversed(rows[-most:]), LIST_BYTES)[::-1]


def first_cards(cards: Iterable[Card]) -> list[Card]:
    """As many as fit on a page."""
    cards = list(cards)
    if len(json.encode(cards)) * _WORDINESS < CARD_BYTES:
        return cards  # each exit words them, and to measure that too would double the work
    return within(map(abridged, cards), CARD_BYTES)


def abridged(card: Card) -> Card:
    """Each of its lists loses its end, until it fits on a page."""
    short = card
    lists: list[Sized] = [card.notes, card.warnings, card.workings, card.victims, card.checks]
    rows = max(map(len, lists))
    while size_of(short) > CARD_BYTES and (rows or not short.abridged):
        rows //= 2
        short = replace(
            card,
            title=_cut(card.title, 2 * MAX_CHAT),
            notes=card.notes[:rows],
            warnings=card.warnings[:rows],
            workings=card.workings[:rows],
            victims=card.victims[:rows],
            checks=card.checks[:rows],
            tug=card.tug if rows else None,
            abridged=True,
        )
    return short


def _cut(title: Words, most: int) -> Words:
    return title if len(said := text(title)) <= most else said[:most]
