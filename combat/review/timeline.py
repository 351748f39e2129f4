"""Where a replay stops: after each exchange that the viewer is told of."""

from collections.abc import Iterable

from msgspec import Struct

from combat.engine.core.events import Rewinding
from combat.engine.features.encounters.events import EncounterEnded
from combat.engine.features.second_chances.events import Undone
from combat.engine.features.turns.events import TurnStarted
from combat.review.history import Told, VisibleHistory
from combat.review.marks import Mark, marks_of
from rules.core.message import Words
from wording.text import text

PART = 10_000  # events
LONGEST_TITLE = 300  # of a stop. A line of chat is its own title


class Stop(Struct, frozen=True):
    """`seq` is the last event of its `card`. An undo, a redo and what they struck are `undone`.

    The table at a `rewound` stop holds something that was undone afterwards.
    """

    seq: int
    card: int
    turn: int
    title: str
    marks: list[Mark]
    undone: bool
    rewound: bool


class Timeline(Struct, frozen=True):
    """For the cards `after` a seq. A long one comes in parts: ask `at` `earlier` or `later`."""

    title: Words
    after: int
    stops: list[Stop]
    earlier: int | None
    later: int | None


def part_of(history: VisibleHistory, at: int | None) -> VisibleHistory:
    _, first, last = history.stretch
    after = first + max(min(at or 0, last) - first - 1, 0) // PART * PART
    return history.within(after, after + PART)


def timeline_of(history: VisibleHistory, at: int | None) -> Timeline:
    (title, first, last), part = history.stretch, part_of(history, at)
    after, stops = part.stretch.after, stops_of(part.exchanges())
    earlier, later = after if after > first else None, after + PART + 1
    return Timeline(title, first, stops, earlier, later if later <= last else None)


def stops_of(exchanges: Iterable[Told]) -> list[Stop]:
    stops, turn, doomed = [], 0, set[int]()
    for told in exchanges:
        story, card = told.story, told.card
        if story.has(TurnStarted, EncounterEnded) and not told.undone:
            turn = told.id
        if told.undone:
            doomed.add(told.id)
        for undo in story.all(Undone):
            doomed.difference_update(undo.event.exchanges)
        if card and (card.kind != "turn" or card.notes):
            undone = told.undone or all(isinstance(each.event, Rewinding) for each in story.events)
            seq, title, marks = (
                story.events[-1].seq,
                text(card.title)[:LONGEST_TITLE],
                marks_of(story),
            )
            stops.append(Stop(seq, told.id, turn, title, marks, undone, bool(doomed)))
    return sorted(stops, key=lambda stop: stop.seq)
