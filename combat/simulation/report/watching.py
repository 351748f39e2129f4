"""Stepping through a simulated fight. It is played once, in an errand, and the latest are kept."""

import pickle
from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import NamedTuple

import msgspec

from campaigns import errands
from campaigns.errands.lanes import Lane
from combat.engine.core.entry import Entry
from combat.engine.core.evolve import evolve
from combat.engine.core.scene import Scene
from combat.engine.core.state import State
from combat.engine.viewing.views import StateView, view_of
from combat.log.cards import PAGE, CardPage, Exchange, page_of
from combat.memory_cache import MemoryCache
from combat.models import Simulation
from combat.review.reading_cost import lane_for_bytes
from combat.simulation.fingerprint import rules_hash
from combat.simulation.report.recording import LENS, Recording, record
from combat.simulation.scenario.lineup import GM
from rules.core.message import msg
from wording.catalog import language

FIGHTS = Lane(msg("errand.fights"), in_all=2, for_each=1)

_kept = MemoryCache[Recording](64 << 20)


class Step(NamedTuple):
    """Its `work` holds only the part of the recording that it needs."""

    lane: Lane | None
    work: Callable[[], StateView | CardPage]


def recording_of(job: Simulation, variant: int, fight: int, user: int) -> Recording:
    key = (job.pk, job.created, variant, fight, rules_hash(), language.get())
    play = partial(errands.run, FIGHTS, user, record, job.trial, variant, fight)
    return _kept.made_once(key, play, attrgetter("size"))


def _events_by(recording: Recording, seq: int | None) -> int:
    played = len(recording.entries)
    return played if seq is None else min(max(seq - recording.start, 0), played)


def state_at(recording: Recording, seq: int | None) -> Step:
    events = _events_by(recording, seq)
    since = max(each for each in recording.snapshots if each <= events)
    parts = recording.stage, recording.snapshots[since], *recording.entries[since:events]
    return Step(lane_for_bytes(sum(map(len, parts))), partial(_state, *parts))


def _state(stage: bytes, snapshot: bytes, *entries: bytes) -> StateView:
    archive, state = pickle.loads(stage), msgspec.json.decode(snapshot, type=State)
    for entry in map(_entry, entries):
        state = evolve(state, entry, archive.game_at)
    return view_of(Scene(state, archive, GM))


def cards_at(recording: Recording, seq: int | None, before: int | None) -> Step:
    events, exchanges = _events_by(recording, seq), recording.exchanges
    begun = (id for id, numbers in exchanges.items() if numbers[0] < events)
    ids = [id for id in begun if before is None or id < before]
    latest = [[recording.entries[n] for n in exchanges[id] if n < events] for id in ids[-PAGE:]]
    lane = lane_for_bytes(sum(len(entry) for each in latest for entry in each))
    return Step(lane, partial(_cards, latest, ids[-PAGE] if len(ids) > PAGE else None))


def _cards(latest: list[list[bytes]], before: int | None) -> CardPage:
    return page_of([Exchange([*map(_entry, each)], False, False) for each in latest], LENS, before)


def _entry(encoded: bytes) -> Entry:
    return msgspec.json.decode(encoded, type=Entry)
