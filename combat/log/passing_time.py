"""A long pass of time is the one command that can take seconds, and make thousands of events."""

import time
from collections.abc import Iterator

from campaigns.giving_way import politely
from campaigns.progress import report
from combat.engine.core.entry import Entry
from combat.engine.core.evolve import evolve
from combat.engine.core.state import State
from combat.engine.features.clock.events import TimePassed
from combat.log.reader import Reader

PART = 200  # events
LONGEST_SECONDS = 20  # PostgreSQL ends a transaction that is idle for 30


class TimeKeeper:
    """Tells how far time has got, and stops it early if a crowd makes each moment slow."""

    def __init__(self) -> None:
        self.seconds, self.deadline = 0, 0.0

    def __call__(self, seconds_left: int) -> bool:
        now, self.seconds = time.monotonic(), max(self.seconds, seconds_left)
        self.deadline = self.deadline or now + LONGEST_SECONDS
        report("passing_time", self.seconds - seconds_left, self.seconds)
        return now <= self.deadline


def parts_of(
    before: State, entries: list[Entry], after: State, reader: Reader
) -> Iterator[tuple[list[Entry], State]]:
    """A command's events, in parts that are stored one by one, each with the state it leaves.

    They are cut only where time could have stopped by itself, so the game is whole after each.
    """
    state, start = before, 0
    if len(entries) > PART and not (before.game.encounter or after.game.encounter):
        for index, entry in enumerate(politely(entries)):
            if index - start >= PART and isinstance(entry.event, TimePassed):
                yield entries[start:index], state
                start = index
            state = evolve(state, entry, reader.game_at)
    yield entries[start:], after
