"""`serve` alone, on SQLite, is killed or stopped mid-play."""

import json
import os
import shutil
import signal
import socket
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from tests.faults.crowd import Crowd
from tests.faults.jobs import TRIAL, expected_report, wait_until
from tests.support.server import SeededServer, eventually
from tests.support.services import is_running, listens, workers_of


def test_a_fight_and_a_job_outlast_a_killed_worker_and_a_killed_server(kernel, demo_data, tmp_path):
    data = shutil.copytree(demo_data, tmp_path / "data")
    with SeededServer(data, worker=True, FLESHWOUND_RATE_LIMIT="off") as server:
        with Crowd(server) as crowd:
            gm = crowd.gm
            id = gm.simulate(**TRIAL)
            wait_until(gm, id, 1)
            (first,) = workers_of(server.process.pid)
            assert os.getpriority(os.PRIO_PROCESS, first) == 19
            os.kill(first, signal.SIGKILL)
            (second,) = eventually(lambda: set(workers_of(server.process.pid)) - {first})
            assert gm.get(f"simulations/{id}")["status"] == "running"
            server.kill()
            eventually(lambda: not is_running(second))
            server.start()
            crowd.play_on()
        assert set(crowd.setbacks) == {"no_answer"}
        assert wait_until(gm, id, TRIAL["fights"])["report"] | {"seconds": 0} == expected_report()
        server.verify()

        fights = [{"at": each["id"]} for each in gm.get("journal")["encounters"]]
        engines = [gm.preview(scenario=gm.get("scenario", **each)) for each in fights]
        assert [each["variants"][0]["engine"] for each in engines] == ["kernel"] * 3
        assert gm.get(f"simulations/{id}/fights/0/timeline")["stops"]
        (worker,) = workers_of(server.process.pid)
        maps = (Path(f"/proc/{pid}/maps").read_text() for pid in (server.process.pid, worker))
        assert ["numba" in each for each in maps] == [False, True]


def test_a_stop_lets_a_command_finish_and_tells_sockets_to_come_back(demo_server):
    gm, body = demo_server.client("gm"), b'{"type": "roll"}'
    head = (
        f"POST /api/v1/campaigns/{gm.campaign}/commands HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        f"Authorization: {gm.http.headers['Authorization']}\r\nContent-Type: application/json\r\n"
        f"Content-Length: {len(body)}\r\nExpect: 100-continue\r\n\r\n"
    )
    with gm.socket() as table, socket.create_connection(("127.0.0.1", demo_server.port)) as slow:
        seq = json.loads(table.recv(20))["seq"]
        slow.sendall(head.encode())
        assert slow.recv(1000).startswith(b"HTTP/1.1 100")
        demo_server.process.terminate()
        eventually(lambda: not listens(demo_server.port))
        slow.sendall(body)
        assert slow.recv(1000).startswith(b"HTTP/1.1 200")
        with pytest.raises(ConnectionClosed, match="1012"):
            [table.recv(20) for _ in range(3)]
    assert demo_server.process.wait(20) == 0
    assert f"{seq + 1:,} events" in demo_server.verify()
