"""An event in its place in the log."""

from datetime import datetime
from typing import Any, Literal

from msgspec import Struct

from combat.engine.events import Event
from combat.engine.map_values import Ruling
from combat.engine.values import Role

# The GM is in every audience.
Members = Literal["all"] | tuple[int, ...]


class Audience(Struct, frozen=True, gc=False):
    outline: Members  # see that it happened, and how it came out
    numbers: Members  # see the dice and scores as well

    @classmethod
    def only(cls, members: Members) -> "Audience":
        """These are told all of it, and nobody else anything."""
        return cls(members, members)


EVERYONE = Audience("all", "all")
GM_ONLY = Audience((), ())


class Cause(Struct, frozen=True, omit_defaults=True):
    """The command behind a run of events, kept so that it can be played again with Luck."""

    role: Role
    command: dict[str, Any] | None = None  # None if it cannot be
    waived: bool = False  # the GM let a player break a rule
    spared: tuple[int, ...] = ()  # who made it a flesh wound
    replayed: bool = False
    rulings: tuple[Ruling, ...] = ()  # what the GM said afterwards of its blast's victims


def starts_afresh(cause: Cause | None, exchange: int, seq: int) -> bool:
    """Whether the event at `seq` opens an exchange that owes nothing to one played before."""
    return cause is not None and not cause.replayed and exchange == seq


# Frozen values form no cycles, and a rebuild is quicker if the collector passes them over.
class Entry(Struct, frozen=True, omit_defaults=True, gc=False):
    seq: int
    version: int  # of the event's schema
    time: datetime
    author: int
    author_name: str
    exchange: int  # the seq of the first event on its card
    audience: Audience
    names: dict[int, str]  # of the characters in it, as they were then
    event: Event
    veiled: tuple[int, ...] = ()  # who was hidden, and so is "Someone" to the players
    aliases: dict[str, str | None] = {}  # what they get for the fields that would give him away
    insider: int | None = None  # the member who plays all the veiled, and so knows them
    cause: Cause | None = None  # on a game command's first event. No viewer is sent it
