"""Checks a log against its hashes, and its projections against the log."""

from collections.abc import Iterator
from uuid import UUID

import msgspec

from combat.engine.core.entry import Entry
from combat.engine.core.state import State
from combat.log.codec import PROJECTION, UnreadableEvent, chain, decode_entry, decode_state, encode
from combat.log.folding import BATCH, BrokenLog, Fold
from combat.log.reader import Reader
from combat.models import Log
from rules.core.message import msg

_COLUMNS = ("seq", "type", "exchange", "author", "time")


def checked(seq: int, previous: str, body: str, hash: str) -> Entry:
    if hash != chain(previous, body):
        raise BrokenLog(msg("log.wrong_hash", seq=seq))
    try:
        return decode_entry(body)
    except UnreadableEvent as error:
        raise BrokenLog(msg("log.event_unreadable", seq=seq, why=error.message)) from None


def _is_stored(state: State, text: str) -> bool:
    """A float that was made as 0 is written 0.0 once its event has been read back."""
    try:
        return text == encode(state) or decode_state(text) == decode_state(encode(state))
    except msgspec.DecodeError:
        return False


def verify(campaign: UUID) -> Iterator[int]:
    """Yields how far it has got, and raises BrokenLog at the first fault. It is for operators."""
    log = Log.objects.filter(pk=campaign).first() or Log(pk=campaign)
    fold, seq, previous = Fold(Reader(campaign)), 0, ""
    # Stored state from another release is about to be rebuilt, and cannot be read.
    is_current = log.projection == PROJECTION
    while seq < log.seq:
        batch = {"seq__gt": seq, "seq__lte": min(seq + BATCH, log.seq)}
        snapshots = dict(log.snapshot_set.filter(**batch).values_list("seq", "state"))
        rows = fold.reader.events.filter(**batch).order_by("seq")
        for body, hash, *columns in rows.values_list("body", "hash", *_COLUMNS):
            if columns[0] != seq + 1:
                break
            seq += 1
            entry, previous = checked(seq, previous, body, hash), hash
            if columns != [entry.seq, entry.event.type, entry.exchange, entry.author, entry.time]:
                raise BrokenLog(f"Event {seq} does not match its columns.")
            if is_current:
                fold.apply([entry])
                if seq in snapshots and not _is_stored(fold.state, snapshots[seq]):
                    raise BrokenLog(f"The snapshot at event {seq} is wrong. Run rebuild.")
        if seq < batch["seq__lte"]:
            raise BrokenLog(msg("log.event_missing", seq=seq + 1))
        fold.begin_batch()
        yield seq
    if previous != log.hash:
        raise BrokenLog(f"Event {seq} does not match the head of the log.")
    if is_current and not _is_stored(fold.state, log.state):
        raise BrokenLog("The stored state is wrong. Run rebuild.")
    if fold.reader.records(seq, 1) and not Log.objects.filter(pk=campaign, seq__gt=seq).exists():
        raise BrokenLog(f"Event {seq + 1} is past the head of the log.")
