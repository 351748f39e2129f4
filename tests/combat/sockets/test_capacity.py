import asyncio

import pytest

from combat.sockets import capacity
from combat.sockets.capacity import Capacity, Full, place_for_a_socket
from deploy.middleware import body_limit
from deploy.spooling import SpoolingHandler
from tests.support.refusals import raises_saying


def test_many_users_at_many_addresses_meet_the_servers_own_limit_on_sockets(monkeypatch):
    monkeypatch.setattr(capacity, "capacity", lambda: Capacity.of(20))
    places = [place_for_a_socket({"client": (f"192.0.2.{n}", 1)}, n) for n in range(10)]
    with raises_saying(Full, "The server has 10 tables open"):
        place_for_a_socket({}, 10)
    for leave in places:
        leave()
    place_for_a_socket({}, 10)()


def test_an_ipv6_network_counts_as_one_address(monkeypatch):
    monkeypatch.setattr(capacity, "capacity", lambda: Capacity.of(40))
    addresses = [
        each.format(n + 1) for each in ("2001:db8::{}", "::ffff:192.0.2.{}") for n in range(10)
    ]
    places = [place_for_a_socket({"client": (each, 1)}, n) for n, each in enumerate(addresses)]
    with raises_saying(Full, "Your network has 10"):
        place_for_a_socket({"client": ("2001:db8::ffff", 1)}, 20)
    with raises_saying(Full, "The server has 20"):
        place_for_a_socket({"client": ("::ffff:192.0.2.99", 1)}, 20)
    for leave in places:
        leave()


def test_a_request_that_stops_arriving_is_ended(monkeypatch):
    monkeypatch.setattr(body_limit, "_SILENCE_SECONDS", 0.01)
    scope = {"type": "http", "path": "/api/v1/sheets", "headers": []}
    given, sent = asyncio.Queue(), asyncio.Queue()
    given.put_nowait({"type": "http.request", "body": b"{", "more_body": True})
    asyncio.run(body_limit.limit_bodies(SpoolingHandler())(scope, given.get, sent.put))
    assert sent.get_nowait()["status"] == 408


@pytest.mark.parametrize("files", [100, 944, 10_000])
def test_all_that_is_let_in_fits_the_files(files):
    room = Capacity.of(files)
    assert room.sockets + 2 * room.requests < room.connections  # probes are counted apart
    assert room.connections + 3 * room.requests <= files
