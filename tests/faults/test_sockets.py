"""Wake-ups that go astray, and a client that stops reading."""

import json
import shutil
import socket

import pytest
from websockets.exceptions import ConnectionClosed

from tests.faults.crowd import Crowd
from tests.support.server import AlteredServer, SeededServer, frames_until


@pytest.fixture
def data(demo_data, tmp_path):
    return shutil.copytree(demo_data, tmp_path / "data")


@pytest.mark.parametrize("fault", ["with_unreliable_wakeups", "without_wakeups"])
def test_wake_ups_are_dropped_repeated_and_reordered(fault, data):
    with AlteredServer(fault, data) as server, Crowd(server) as crowd:
        crowd.play_on(15)
    assert (crowd.setbacks, crowd.drops) == ({}, 0)


def test_a_socket_that_is_not_read_is_dropped_alone_and_can_resume(data):
    with SeededServer(data, FLESHWOUND_RATE_LIMIT="off") as server:
        with Crowd(server) as crowd:
            crowd.play_on()
            narrow = socket.socket()
            narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            narrow.connect(("127.0.0.1", server.port))
            idler, talker = server.client("player1"), crowd.players[0]
            options = {"compression": None, "max_queue": 1, "ping_interval": None}
            with idler.socket(sock=narrow, **options) as unread:
                frames = [json.loads(unread.recv(20))]
                for _ in range(100):
                    if server.metric("fleshwound_sockets") == len(crowd.watchers):
                        break
                    for _ in range(10):
                        talker.send({"type": "say", "text": "🗡" * 4000})
                crowd.play_on()
                with pytest.raises(ConnectionClosed, match="1013"):
                    frames.extend(json.loads(unread.recv(20)) for _ in range(2000))
        assert crowd.drops == 0
        head = crowd.gm.get("state")["seq"]
        with idler.socket(f"?after={frames[-1]['seq']}") as resumed:
            frames += frames_until(resumed, head)
        seen = [event["seq"] for frame in frames for event in frame["events"]]
        assert seen == list(range(frames[0]["seq"] + 1, head + 1))
        server.verify()
