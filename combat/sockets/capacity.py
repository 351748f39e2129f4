"""How many clients a process takes on. Each costs open files, and no one client gets them all."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from functools import cache, partial
from importlib.util import find_spec
from ipaddress import IPv6Address, IPv6Network
from typing import Any, Literal, NamedTuple

from rules.core.message import MessageError, msg

Limit = Literal["user_sockets", "address_sockets", "sockets", "address_requests", "requests"]

MAX_SOCKETS_FOR_A_USER = 50

_FILES_FOR_CLIENTS = 10_000
_OWN_FILES = 80  # the pool, Redis, the pipes to other processes
_FILES_ON_WINDOWS = 650  # so that its connections stay below the 512 that select() can watch


class Capacity(NamedTuple):
    """Sockets and requests under way leave room among the connections, so there is always one to
    drop for a newcomer. A request may open three more files: SQLite's two, and an upload."""

    connections: int
    sockets: int
    requests: int

    @classmethod
    def of(cls, files: int) -> "Capacity":
        return cls(connections=files * 75 // 100, sockets=files // 2, requests=files * 8 // 100)


@cache
def capacity() -> Capacity:
    """First it raises the limit on open files, which is often 256 or 1,024, as far as it may."""
    if not find_spec("resource"):
        return Capacity.of(_FILES_ON_WINDOWS)
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _FILES_FOR_CLIENTS + _OWN_FILES
    files = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if 0 <= soft < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return Capacity.of(max(files - _OWN_FILES, files // 2))


class Full(MessageError):
    """Its message names the limit."""


class Share(NamedTuple):
    """At `most` so many places, under this `limit`, for one `holder`."""

    limit: Limit
    holder: Hashable
    most: int


_taken = Counter[tuple[Limit, Hashable]]()
refusals = Counter[str]()


def _take(*shares: Share) -> Callable[[], None]:
    """A place in each, or in none. Returns what gives them back. For the event loop alone."""
    for limit, holder, most in shares:
        if _taken[limit, holder] >= most:
            refusals[limit] += 1
            raise Full(msg(f"capacity.{limit}", count=most))
    places = [(each.limit, each.holder) for each in shares]
    _taken.update(places)
    return partial(_give_back, places)


def _give_back(places: list[tuple[Limit, Hashable]]) -> None:
    for place in places:
        _taken[place] -= 1
        if not _taken[place]:
            del _taken[place]


def _address(scope: Mapping[str, Any]) -> str:
    """In IPv6, one home or one machine has a whole /64."""
    address = str((scope.get("client") or [""])[0])
    with suppress(ValueError):
        if not IPv6Address(address).ipv4_mapped:
            return str(IPv6Network((address, 64), strict=False))
    return address


def place_for_a_socket(scope: Mapping[str, Any], user: int) -> Callable[[], None]:
    most = capacity().sockets
    return _take(
        Share("user_sockets", user, min(MAX_SOCKETS_FOR_A_USER, most // 3)),
        Share("address_sockets", _address(scope), most // 2),
        Share("sockets", None, most),
    )


def place_for_a_request(scope: Mapping[str, Any], is_a_probe: bool) -> Callable[[], None]:
    """Probes are counted apart, so that a process whose requests are all stuck can still say so."""
    most = capacity().requests
    return _take(
        Share("address_requests", (_address(scope), is_a_probe), most // 2),
        Share("requests", is_a_probe, most),
    )
