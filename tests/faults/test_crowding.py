"""Clients take all the sockets, requests or connections they can, of a server with few files."""

import json
import shutil
import socket
from contextlib import ExitStack

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from combat.sockets.capacity import Capacity
from tests.faults.programs import FEW_FILES
from tests.support.server import AlteredServer, eventually, frames_until

ROOM = Capacity(connections=240, sockets=160, requests=25)


@pytest.fixture(scope="module")
def server(demo_data, tmp_path_factory):
    data = shutil.copytree(demo_data, tmp_path_factory.mktemp("crowded") / "data")
    with AlteredServer("with_few_files", data) as server:
        yield server


@pytest.fixture
def held(server):
    with ExitStack() as stack:
        yield stack.enter_context
    eventually(lambda: server.metric("fleshwound_connections") < 10)


def seat(client, held, address):
    """As if through a proxy."""
    headers = {"Authorization": client.http.headers["Authorization"], "X-Forwarded-For": address}
    table = held(client.socket(headers=headers))
    assert "state" in json.loads(table.recv(60))
    return table


def test_the_limit_on_files_is_raised_and_shared_out(server):
    assert psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_NOFILE)[0] == FEW_FILES
    assert [server.metric("fleshwound_capacity", limit=each) for each in ROOM._fields] == [*ROOM]


def test_sockets_are_limited_for_a_user_and_an_address(server, held):
    greedy, other = server.client("player1"), server.client("player2")
    tabs = [seat(greedy, held, "192.0.2.1") for _ in range(50)]
    with pytest.raises(ConnectionClosed, match=r"4429 .*You have 50 tables open"):
        seat(greedy, held, "192.0.2.2")
    assert server.metric("fleshwound_turned_away_total", limit="user_sockets") == 1
    tabs.pop().close()
    eventually(lambda: server.metric("fleshwound_sockets") == 49)
    tabs.append(seat(greedy, held, "192.0.2.1"))

    tabs += [seat(other, held, "192.0.2.1") for _ in range(30)]
    with pytest.raises(ConnectionClosed, match=r"4429 .*80 tables open.*one address"):
        seat(other, held, "192.0.2.1")
    seat(other, held, "192.0.2.2")
    assert frames_until(tabs[0], other.send("roll")["seq"])


def test_idle_connections_make_way_and_tables_keep_theirs(server, held):
    gm = server.client("gm")
    table = seat(gm, held, "192.0.2.1")
    for number in range(FEW_FILES + 100):
        idle = held(socket.create_connection(("127.0.0.1", server.port)))
        idle.sendall(b"GET / HT" * (number % 2))
    assert server.health()[0] == 200
    assert server.metric("fleshwound_connections") <= ROOM.connections
    assert frames_until(table, server.client("player1").send("roll")["seq"])


def test_requests_that_never_end_are_limited_for_an_address_and_in_all(server, held):
    def is_let_in(address):
        head = f"POST /api/v1/auth/login HTTP/1.1\r\nHost: a\r\nX-Forwarded-For: {address}\r\n"
        slow = held(socket.create_connection(("127.0.0.1", server.port)))
        slow.sendall(f"{head}Content-Length: 9\r\nExpect: 100-continue\r\n\r\n".encode())
        return slow.recv(100).startswith(b"HTTP/1.1 100")

    def stall(address, count):
        for _ in range(count):  # a request keeps its place for a moment after its answer
            eventually(lambda: is_let_in(address))

    stall("192.0.2.1", 12)
    refused = server.get("/", headers={"X-Forwarded-For": "192.0.2.1"})
    assert (refused.status_code, refused.json()["code"]) == (503, "busy")
    assert "Your address has 12 requests under way" in refused.text
    assert server.get("/").status_code == 200
    stall("192.0.2.2", 12)
    stall("192.0.2.3", 1)
    assert "The server has 25 requests under way" in server.get("/").text
    assert server.health()[0] == 200
