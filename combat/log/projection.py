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


def save_snapshots(log: Log, fold: Fold) -> None:
    """In place of those that the fold's batch had."""
    log.snapshot_set.filter(seq__gt=fold.start, seq__lte=fold.state.seq).delete()
    made = (Snapshot(log=log, seq=seq, state=state) for seq, state in fold.snapshots.items())
    Snapshot.objects.bulk_create(made)
    fold.begin_batch()


def rebuild(campaign: UUID) -> Iterator[int]:
    """Yields how far it has got. It folds without the lock, so that play goes on meanwhile."""
    fold, done = Fold(Reader(campaign)), False
    while not done:
        _fold_up_to(fold, fold.start + BATCH)
        with locked(campaign) as log:
            if done := fold.state.seq < fold.start + BATCH:
                _fold_up_to(fold, log.seq)
                if fold.state.seq != log.seq:
                    raise BrokenLog(f"Event {fold.state.seq + 1} is missing.")
                save(log, fold.state)
            save_snapshots(log, fold)
        yield fold.state.seq


def _fold_up_to(fold: Fold, seq: int) -> None:
    try:
        fold.apply(fold.reader.entries(fold.state.seq, seq))
    except UnreadableEvent as error:
        raise BrokenLog(f"Event {fold.state.seq + 1} cannot be read. {error}") from None
