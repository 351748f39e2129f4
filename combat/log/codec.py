"""Events and state as text, and the hash that chains the events."""

import copyreg
import hashlib
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from combat.engine.core.entry import Entry
from combat.engine.core.state import State
from combat.engine.secrecy.lens import Lens
from combat.engine.secrecy.visibility import SeenEvent
from combat.log.old_phrases import with_messages
from combat.log.upcasting import has_prose, keeps_its_fields, upcast
from rules.core.message import MessageError, msg

# Stored state is rebuilt when its shape changes, and when this is raised because `evolve` did.
_EVOLVE_REVISION = 5
PROJECTION = hashlib.sha256(
    msgspec.json.encode([_EVOLVE_REVISION, msgspec.json.schema(State)])
).hexdigest()[:16]

_entries = msgspec.json.Decoder(Entry)
_states = msgspec.json.Decoder(State)


class Record(NamedTuple):
    entry: Entry
    hash: str

    def seen_through(self, lens: Lens) -> SeenEvent:
        return lens.see(self.entry, self.hash)


class UnreadableEvent(MessageError):
    pass


def encode(value: Entry | State) -> str:
    return msgspec.json.encode(value).decode()


def decode_entry(body: str) -> Entry:
    try:
        entry = _entries.decode(body)
    except msgspec.DecodeError:
        return _upcast_entry(body)
    stored, kind = entry.version, type(entry.event)
    if stored == kind.version:
        return entry
    if not keeps_its_fields(kind, stored):
        return _upcast_entry(body)
    return _up_to_date(replace(entry, version=kind.version), stored)


def _upcast_entry(body: str) -> Entry:
    try:
        stored = msgspec.json.decode(body)
        entry = _entries.decode(msgspec.json.encode(upcast(stored)))
    except (msgspec.DecodeError, AttributeError, KeyError, TypeError) as error:
        raise UnreadableEvent(msg("log.damaged_or_newer", error=str(error))) from None
    if entry.version != entry.event.version:
        raise UnreadableEvent(
            msg("log.unknown_version", version=entry.version, type=entry.event.type)
        )
    return _up_to_date(entry, stored["version"])


def _up_to_date(entry: Entry, stored_version: int) -> Entry:
    return with_messages(entry) if has_prose(type(entry.event), stored_version) else entry


def may_hold_elements(body: str) -> bool:
    """A quick test, which spares most events a search."""
    return '"elements"' in body or '"happening"' in body or '"entry"' in body


def decode_state(text: str) -> State:
    return _states.decode(text)


# Unpickled field by field, a default would be a copy, which msgspec does not know to omit.
copyreg.pickle(State, lambda state: (decode_state, (encode(state),)))


def chain(previous: str, body: str) -> str:
    """The first event's `previous` is empty."""
    return hashlib.sha256((previous + body).encode()).hexdigest()
