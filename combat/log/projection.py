"""The stored state and its snapshots. All of it can be remade from the events."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from uuid import UUID

from campaigns import errands
from campaigns.errands.lanes import Lane
from campaigns.progress import Progress, Unwanted, listener, report
from combat.engine.core.entry import Entry
from combat.engine.core.state import State
from combat.log import sql
from combat.log.codec import PROJECTION, UnreadableEvent, decode_state, encode
from combat.log.folding import BATCH, BrokenLog, Fold, wants_snapshot
from combat.log.locking import claimed, locked
from combat.log.pacing import delete_in_steps, portions, step
from combat.log.reader import Reader
from combat.models import Log, Snapshot
from rules.core.message import msg

# Each campaign queues as a user would, so all who come to it share one rebuild.
_UPGRADES = Lane(msg("errand.upgrade"), in_all=4, for_each=1)


def head(campaign: UUID) -> State:
    while is_outdated(log := sql.select_log(campaign) or Log()):
        upgrade(campaign)
    return current(log)


@contextmanager
def claimed_up_to_date(campaign: UUID) -> Iterator[Log]:
    while True:
        with claimed(campaign) as log:
            if not is_outdated(log):
                yield log
                return
        upgrade(campaign)


def current(log: Log) -> State:
    """Of a log that is up to date."""
    return decode_state(log.state) if log.seq else State()


def is_outdated(log: Log) -> bool:
    """Whether a release with another shape of state stored it."""
    return log.seq > 0 and log.projection != PROJECTION


def needs_upgrade(campaign: UUID) -> bool:
    return is_outdated(Log.objects.defer("state").filter(pk=campaign).first() or Log())


def upgrade(campaign: UUID) -> None:
    """Only its own table waits. It goes on if the first to ask hangs up, since others will ask."""
    tell = listener.get()

    def tell_whoever_waits(progress: Progress) -> None:
        with suppress(Unwanted):
            if tell:
                tell(progress)

    is_long = Log.objects.filter(pk=campaign, seq__gt=BATCH).exists()
    token = listener.set(tell_whoever_waits)
    try:
        errands.run(_UPGRADES if is_long else None, campaign.int, _rebuild_if_outdated, campaign)
    finally:
        listener.reset(token)


def _rebuild_if_outdated(campaign: UUID) -> None:
    if (log := sql.select_log(campaign)) and is_outdated(log):
        for done in rebuild(campaign):
            report("reading_log", done, log.seq)


def save(log: Log, state: State, latest: Iterable[Entry] = ()) -> None:
    if any(map(wants_snapshot, latest)):
        log.snapshot_set.create(seq=state.seq, state=encode(state))
    log.state, log.projection = encode(state), PROJECTION
    sql.update_log(log)


def save_snapshots(fold: Fold) -> None:
    """Those of the fold's batch, which this ends."""
    campaign = fold.reader.campaign
    for portion in portions(fold.snapshots.items(), lambda snapshot: len(snapshot[1])):
        rows = [Snapshot(log_id=campaign, seq=seq, state=state) for seq, state in portion]
        with step():
            Snapshot.objects.bulk_create(
                rows, update_conflicts=True, unique_fields=["log", "seq"], update_fields=["state"]
            )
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
            raise BrokenLog(msg("log.event_missing", seq=fold.state.seq + 1))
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
        message = msg("log.event_unreadable", seq=fold.state.seq + 1, why=error.message)
        raise BrokenLog(message) from None
