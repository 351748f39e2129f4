"""Finding cards."""

from typing import Annotated

from msgspec import Meta, Struct

from combat.engine.narration.workings import Working
from combat.engine.viewing.cards import Card, CardKind
from combat.log import paging
from combat.review.history import Told, VisibleHistory
from combat.review.marks import Mark, marks_of
from rules.core.message import Words
from wording.text import text

PAGE = 40
REACH = 20_000  # events that one request looks through


class Filters(Struct, kw_only=True):
    text: Annotated[str, Meta(max_length=200)] = ""
    character: int | None = None
    mark: Mark | None = None
    kind: CardKind | None = None
    undone: bool = False


class Found(Struct, frozen=True):
    """Oldest first. Unless `after` is null, ask again with it, even if this page is empty."""

    cards: list[Card]
    after: int | None


def reach_of(history: VisibleHistory, after: int) -> VisibleHistory:
    after = min(max(after, history.stretch.after), history.stretch.upto)
    return history.within(after, after + REACH)


def search(history: VisibleHistory, filters: Filters, after: int) -> Found:
    reach = reach_of(history, after)
    words, found, room = _plain(filters.text).split(), list[Card](), paging.CARD_BYTES
    for told in reach.exchanges():
        card = told.card if _passes(told, filters) else None
        if card is None or filters.kind not in (None, card.kind):
            continue
        said = _text(card) if words else ""
        if (card.kind != "turn" or card.notes) and all(word in said for word in words):
            card = paging.abridged(card)
            room -= paging.size_of(card)
            if len(found) == PAGE or (found and room < 0):
                return Found(found, told.id - 1)
            found.append(card)
    upto = reach.stretch.upto
    return Found(found, upto if upto < history.stretch.upto else None)


def _passes(told: Told, filters: Filters) -> bool:
    if told.undone and not filters.undone:
        return False
    if filters.mark and filters.mark not in marks_of(told.story):
        return False
    id = filters.character
    return id is None or any(seen.is_named(id) for seen in told.story.events)


def _text(card: Card) -> str:
    parts = [card.title, *card.notes, *card.warnings]
    parts += [card.author or ""] * (card.kind in ("chat", "roll"))
    parts += _sums(card.workings)
    for victim in card.victims:
        parts += [victim.name, victim.harm, victim.dive, victim.cover, victim.fragment_roll]
        parts += [*victim.fragments, *victim.notes, *_sums(victim.workings)]
    for side in (card.tug.first, card.tug.second) if card.tug else ():
        parts += [side.name, side.label, side.derivation]
    parts += [part for row in card.checks for part in (row.name, row.result, row.detail)]
    return _plain(" ".join(map(text, parts)))


def _sums(workings: list[Working]) -> list[Words]:
    return [part for each in workings for part in (each.label, each.text, each.result, each.source)]


def _plain(said: str) -> str:
    """Phones type a curly apostrophe, and no keyboard has the sums' minus sign."""
    return said.casefold().replace("’", "'").replace("−", "-")
