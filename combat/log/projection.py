"""The stored state and its snapshots. All of it can be remade from the events."""

from collections import deque
from collections.abc import Iterable, Iterator
from uuid import UUID

from combat.engine.entry import Entry
from combat.engine.state import State
from combat.log import sql
from combat.log.codec import PROJECTION, UnreadableEvent, decode_state, encode
from combat.log.folding import BATCH, BrokenLog, Fold, wants_snapshot
from combat.log.locking import locked
from combat.log.pacing import delete_in_steps, portions, step
from combat.log.reader import Reader
from combat.models import Log, Snapshot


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
    if log.projection != PROJECTION:
        deque(rebuild(log.pk), maxlen=0)
        log.refresh_from_db()
    return decode_state(log.state)


def save(log: Log, state: State, latest: Iterable[Entry] = ()) -> None:
    if any(map(wants_snapshot, latest)):
        log.snapshot_set.create(seq=state.seq, state=encode(state))
    log.state, log.projection = encode(state), PROJECTION
    sql.update_log(log)


def save_snapshots(fold: Fold) -> None:
    """Those of the fold's batch, which this ends."""
    campaign = fold.reader.campaign
    for portion in portions(fold.snapshots.items(), lambda snapshot: len(snapshot[1])):
        with step():
            sql.save_snapshots(campaign, portion)
    fold.begin_batch()


def rebuild(campaign: UUID) -> Iterator[int]:
    """Yields how far it has got. It folds without the lock, so that play goes on meanwhile."""
    fold, done = Fold(Reader(campaign)), False
    while not done:
        _fold_up_to(fold, fold.start + BATCH)
        done = fold.state.seq < fold.start + BATCH
        _replace_snapshots(fold)
        yield fold.state.seq
    with locked(campaign) as log:
        _fold_up_to(fold, log.seq)
        if fold.state.seq != log.seq:
            raise BrokenLog(f"Event {fold.state.seq + 1} is missing.")
        save(log, fold.state)
    _replace_snapshots(fold)


def _replace_snapshots(fold: Fold) -> None:
    batch = {"log": fold.reader.campaign, "seq__gt": fold.start, "seq__lte": fold.state.seq}
    stored = set(Snapshot.objects.filter(**batch).values_list("seq", flat=True))
    others = Snapshot.objects.filter(**batch, seq__in=stored - fold.snapshots.keys())
    save_snapshots(fold)
    deque(delete_in_steps(others, "state"), maxlen=0)


def _fold_up_to(fold: Fold, seq: int) -> None:
    try:
        fold.apply(fold.reader.entries(fold.state.seq, seq))
    except UnreadableEvent as error:
        raise BrokenLog(f"Event {fold.state.seq + 1} cannot be read. {error}") from None
