"""One simulated fight, played again by the live engine and kept as bytes, to be replayed."""

import pickle
import time
from itertools import groupby
from operator import attrgetter

import msgspec
from msgspec import Struct

from campaigns.api.problems import not_found
from campaigns.progress import report
from combat.engine.core.events import SheetRecorded
from combat.engine.core.state import State
from combat.engine.narration.story import Story
from combat.engine.secrecy.lens import Lens
from combat.review.history import Told
from combat.review.timeline import Timeline, stops_of
from combat.simulation.reference.bout import Bout
from combat.simulation.reference.orders import is_standing
from combat.simulation.scenario.lineup import DRAW, FOES, GM, PARTY, Stage, line_up
from combat.simulation.scenario.trial import Trial
from combat.simulation.scenario.variants import variants_of
from rules.core.message import Message, msg
from wording import wire

MOST_EVENTS = 20_000
MOST_BYTES = 24 * 1024 * 1024
MOST_SECONDS = 30  # of the processor's time
LENS = Lens(GM)

_SNAPSHOT_EVERY = 200  # events
_STEPS = 1000  # of its progress


class Recording(Struct, frozen=True):
    """Events are counted from 0, after the seq `start`. All is JSON but the pickled `stage`.

    The `timeline` is ready to be sent, and so is in one language.
    """

    timeline: bytes
    stage: bytes
    start: int
    entries: list[bytes]
    exchanges: dict[int, list[int]]  # each one's events
    snapshots: dict[int, bytes]  # by how many events they follow
    size: int


class _Recorder:
    def __init__(self, opening: State) -> None:
        self.began = time.thread_time()
        self.entries: list[bytes] = []
        self.snapshots: dict[int, bytes] = {}
        self.size = self.snapshot_due = 0
        self.is_full = False
        self._snap(opening)

    def catch_up(self, bout: Bout) -> None:
        latest = list(map(msgspec.json.encode, bout.entries[len(self.entries) :]))
        self.entries += latest
        self.size += sum(map(len, latest))
        if len(self.entries) >= self.snapshot_due:
            self._snap(bout.state)

    def _snap(self, state: State) -> None:
        """A large state is kept more rarely, so that snapshots take half the room at most."""
        snapshot = self.snapshots[len(self.entries)] = msgspec.json.encode(state)
        self.size += len(snapshot)
        spacing = 2 * len(snapshot) * MOST_EVENTS // MOST_BYTES
        self.snapshot_due = len(self.entries) + max(spacing, _SNAPSHOT_EVERY)

    def has_had_enough(self, bout: Bout) -> bool:
        self.catch_up(bout)
        seconds = time.thread_time() - self.began
        used = max(len(self.entries) / MOST_EVENTS, self.size / MOST_BYTES, seconds / MOST_SECONDS)
        report("fighting", int(min(max(used, _share_fought(bout)), 1) * _STEPS), _STEPS)
        self.is_full = used > 1
        return self.is_full


def _share_fought(bout: Bout) -> float:
    """It ends at the turn limit, or when all of one side have fallen."""
    lineup, fight = bout.lineup, bout.game.encounter
    sides = ([each.id for each in lineup.entrants if each.side == side] for side in (PARTY, FOES))
    fallen = (sum(not is_standing(bout, id) for id in ids) / len(ids) for ids in sides)
    return max(*fallen, fight.round / lineup.scenario.turn_limit if fight else 0)


def record(stored_trial: str, variant: int, fight: int) -> Recording:
    report("fighting")
    trial = msgspec.json.decode(stored_trial, type=Trial)
    scenarios = list(variants_of(trial).values())
    if variant >= len(scenarios):
        raise not_found("fight")
    lineup = line_up(scenarios[variant])
    recorder = _Recorder(lineup.scene.state)
    bout = Bout(lineup, trial.seed or 0, fight, recorder.has_had_enough)
    recorder.catch_up(bout)
    title = _title(bout, fight, recorder.is_full)
    start, by_card = lineup.scene.state.seq, attrgetter("exchange")
    cards = {id: [*each] for id, each in groupby(sorted(bout.entries, key=by_card), by_card)}
    told = (Told(id, Story(LENS.seen(each)), False, False, {}) for id, each in cards.items())
    timeline = wire.encode(Timeline(title, start, stops_of(told), None, None))
    exchanges = {id: [entry.seq - start - 1 for entry in each] for id, each in cards.items()}
    stage = pickle.dumps(_stage_after(bout))
    size = recorder.size + len(timeline) + len(stage)
    return Recording(timeline, stage, start, recorder.entries, exchanges, recorder.snapshots, size)


def _stage_after(bout: Bout) -> Stage:
    """With the sheets that the fight has recorded, as it does for a dented shield."""
    first = {each.id: bout.lineup.scene.sheet(each.id) for each in bout.lineup.entrants}
    later = {it.seq: it.event.sheet for it in bout.entries if isinstance(it.event, SheetRecorded)}
    return Stage(first | later)


def _title(bout: Bout, fight: int, is_cut_short: bool) -> Message:
    (winner, turn, *_), name = bout.ending(), bout.lineup.scenario.name
    if winner != DRAW:
        side = bout.lineup.scenario.sides[winner].name
        return msg("watch.won", name=name, fight=fight, side=side, turn=turn)
    return msg(
        "watch.cut_short" if is_cut_short else "watch.drawn", name=name, fight=fight, turn=turn
    )
