"""One simulated fight, played again by the live engine to be replayed like any other."""

from functools import lru_cache
from itertools import groupby
from operator import attrgetter

import msgspec

from combat.engine.entry import Entry
from combat.engine.evolve import evolve
from combat.engine.lens import Lens
from combat.engine.scene import Scene
from combat.engine.state import State
from combat.engine.views import StateView, view_of
from combat.log.cards import PAGE, CardPage, Exchange, page_of
from combat.review.timeline import Timeline, stops_of
from combat.review.witness import Told
from combat.simulation.lineup import DRAW, GM, Lineup, line_up
from combat.simulation.live.bout import Bout
from combat.simulation.trial import Trial
from combat.simulation.variants import variants_of

MOST_EVENTS = 20_000  # a few seconds of the web process's time
_SNAPSHOT_EVERY = 200
_LENS = Lens(GM)


def _verdict(bout: Bout) -> str:
    winner, turns, *_ = bout.ending()
    if winner != DRAW:
        return f"won by {bout.lineup.scenario.sides[winner].name} in turn {turns}"
    return f"too long to show past turn {turns}" if bout.is_cut_short else f"drawn in turn {turns}"


class Recording:
    def __init__(self, lineup: Lineup, seed: int, fight: int) -> None:
        bout = Bout(lineup, seed, fight, MOST_EVENTS)
        self.archive, self.entries = lineup.scene.archive, bout.entries
        self.title = f"{lineup.scenario.name}, fight {fight:,}: {_verdict(bout)}"
        self.snapshots = [lineup.scene.state]
        for start in range(0, len(self.entries), _SNAPSHOT_EVERY):
            self.snapshots.append(self._fold(start // _SNAPSHOT_EVERY, start + _SNAPSHOT_EVERY))

    def _fold(self, snapshot: int, upto: int) -> State:
        state = self.snapshots[snapshot]
        for entry in self.entries[snapshot * _SNAPSHOT_EVERY : upto]:
            state = evolve(state, entry, self.archive.game_at)
        return state

    def _events_by(self, seq: int | None) -> int:
        played = len(self.entries) if seq is None else seq - self.snapshots[0].seq
        return min(max(played, 0), len(self.entries))

    def _exchanges(self, events: int) -> dict[int, list[Entry]]:
        by_card = sorted(self.entries[:events], key=attrgetter("exchange"))
        return {id: list(entries) for id, entries in groupby(by_card, attrgetter("exchange"))}

    def timeline(self) -> Timeline:
        told = (
            Told(id, list(map(_LENS.see, entries)), False, False, {})
            for id, entries in self._exchanges(len(self.entries)).items()
        )
        return Timeline(self.title, self.snapshots[0].seq, stops_of(told), None, None)

    def state(self, at: int | None) -> StateView:
        events = self._events_by(at)
        return view_of(Scene(self._fold(events // _SNAPSHOT_EVERY, events), self.archive, GM))

    def cards(self, at: int | None, before: int | None) -> CardPage:
        exchanges = self._exchanges(self._events_by(at))
        ids = [id for id in exchanges if before is None or id < before]
        latest = [Exchange(exchanges[id], False, False) for id in ids[-PAGE:]]
        return page_of(latest, _LENS, ids[-PAGE] if len(ids) > PAGE else None)


@lru_cache(maxsize=4)
def recording_of(stored_trial: str, variant: int, fight: int) -> Recording:
    trial = msgspec.json.decode(stored_trial, type=Trial)
    return Recording(line_up([*variants_of(trial).values()][variant]), trial.seed or 0, fight)
