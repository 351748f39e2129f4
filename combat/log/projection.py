"""The stored state and its snapshots. All of it can be remade from the events."""

from collections.abc import Iterable
from uuid import UUID

from combat.engine.entry import Entry
from combat.engine.events.talk import Redone, Undone
from combat.engine.evolve import evolve
from combat.engine.state import State
from combat.log import sql
from combat.log.codec import PROJECTION, decode_state, encode
from combat.log.locking import locked
from combat.log.reader import Reader
from combat.models import Log

SNAPSHOT_EVERY = 200


def head(campaign: UUID) -> State:
    log = Log.objects.filter(pk=campaign).first()
    if log is None:
        return State()
    if log.projection == PROJECTION:
        return decode_state(log.state)
    with locked(campaign) as log:
        return current(log)


def current(log: Log) -> State:
    """The state of a locked log, rebuilt first if another release stored it."""
    return decode_state(log.state) if log.projection == PROJECTION else rebuild(log)


def save(log: Log, state: State, latest: Iterable[Entry] = ()) -> None:
    if any(map(_wants_snapshot, latest)):
        log.snapshot_set.create(seq=state.seq, state=encode(state))
    log.state, log.projection = encode(state), PROJECTION
    sql.update_log(log)


def rebuild(log: Log) -> State:
    """The log must be locked."""
    log.snapshot_set.all().delete()
    reader, state = Reader(log.pk), State()
    for entry in reader.entries(0, log.seq):
        state = evolve(state, entry, reader.game_at)
        if _wants_snapshot(entry):
            log.snapshot_set.create(seq=state.seq, state=encode(state))
    save(log, state)
    return state


def _wants_snapshot(entry: Entry) -> bool:
    return entry.seq % SNAPSHOT_EVERY == 0 or isinstance(entry.event, Undone | Redone)
