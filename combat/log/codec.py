"""Events and state as text, and the hash that chains the events."""

import copyreg
import hashlib
from typing import NamedTuple

import msgspec

from combat.engine.core.entry import Entry
from combat.engine.core.state import State
from combat.engine.secrecy.lens import Lens
from combat.engine.secrecy.visibility import SeenEvent
from combat.log.upcasting import upcast

# Stored state is rebuilt when its shape changes, and when this is raised because `evolve` did.
_EVOLVE_REVISION = 3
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


class UnreadableEvent(Exception):
    pass


def encode(value: Entry | State) -> str:
    return msgspec.json.encode(value).decode()


def decode_entry(body: str) -> Entry:
    try:
        entry = _entries.decode(body)
    except msgspec.DecodeError:
        return _upcast_entry(body)
    return entry if entry.version == entry.event.version else _upcast_entry(body)


def _upcast_entry(body: str) -> Entry:
    try:
        entry = _entries.decode(msgspec.json.encode(upcast(msgspec.json.decode(body))))
    except (msgspec.DecodeError, KeyError, TypeError) as error:
        raise UnreadableEvent(f"It is damaged, or from a newer Fleshwound: {error}.") from None
    if entry.version != entry.event.version:
        raise UnreadableEvent(f"Version {entry.version} of {entry.event.type} is not known.")
    return entry


def decode_state(text: str) -> State:
    return _states.decode(text)


# Unpickled field by field, a default would be a copy, which msgspec does not know to omit.
copyreg.pickle(State, lambda state: (decode_state, (encode(state),)))


def chain(previous: str, body: str) -> str:
    """The first event's `previous` is empty."""
    return hashlib.sha256((previous + body).encode()).hexdigest()
