"""The events of one card, among which each is told."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any, Literal, NamedTuple, TypeVar

from combat.engine.core import dispatch
from combat.engine.core.events import BaseEvent
from combat.engine.narration.workings import Working
from combat.engine.secrecy.visibility import AnySeen, Seen
from rules.core.message import Words

E = TypeVar("E", bound=BaseEvent)

Tone = Literal["unfinished", "miss", "defended", "graze", "hit", "live"]

_SEQ = attrgetter("seq")


class Headline(NamedTuple):
    title: Words
    tone: Tone | None


class Story:
    """It has only what its viewer may see."""

    def __init__(self, events: Sequence[AnySeen]) -> None:
        self.events = events
        self._by_kind: dict[type, list[Any]] = {}
        for seen in events:
            self._by_kind.setdefault(type(seen.event), []).append(seen)

    def has(self, *kinds: type[BaseEvent]) -> bool:
        return not self._by_kind.keys().isdisjoint(kinds)

    def all(self, kind: type[E]) -> Sequence[Seen[E]]:
        return self._by_kind.get(kind, ())

    def first(self, kind: type[E]) -> Seen[E] | None:
        return found[0] if (found := self.all(kind)) else None

    def last(self, kind: type[E]) -> Seen[E] | None:
        return found[-1] if (found := self.all(kind)) else None

    def before(self, seq: int, kind: type[E]) -> Sequence[Seen[E]]:
        found = self.all(kind)
        return found[: bisect_left(found, seq, key=_SEQ)]

    def at(self, seq: int, kind: type[E]) -> E | None:
        return next((each.event for each in self.all(kind) if each.seq == seq), None)

    def opens_with(self, seen: AnySeen) -> bool:
        return seen.seq == self.events[0].seq

    def until(self, kind: type[BaseEvent]) -> "Story":
        """What comes before the first of these."""
        stop = self.first(kind)
        return Story([each for each in self.events if each.seq < stop.seq]) if stop else self

    def from_last(self, kind: type[BaseEvent]) -> "Story | None":
        start = self.last(kind)
        return Story([each for each in self.events if each.seq >= start.seq]) if start else None

    def run_ending_at(self, seen: Seen[E], key: Callable[[E], object]) -> list[E]:
        """The events like this one, if it is the last of them. A week of rest has thousands."""
        others, own = self.all(type(seen.event)), key(seen.event)
        later = range(bisect_right(others, seen.seq, key=_SEQ), len(others))
        if any(key(others[at].event) == own for at in later):
            return []
        return [each.event for each in others if key(each.event) == own]

    def sentence(self, seen: AnySeen) -> Words | None:
        """What its feature says of an event here, unless another feature tells it first."""
        for narrate in dispatch.NARRATORS.get(type(seen.event), ()):
            if said := narrate(seen, self):
                return said
        return None

    def workings(self, seen: AnySeen) -> Sequence[Working]:
        work_out = dispatch.EVENTS[type(seen.event)].workings
        return work_out(seen, self) if work_out else ()
