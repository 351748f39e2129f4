import json
import os
import subprocess
import sys

import pytest

from tests.support import services
from tests.support.server import ROOT, Server


@pytest.fixture
def database_url(program):
    programs = [program(name, path=services.POSTGRES_PATH) for name in ("initdb", "pg_ctl")]
    with services.postgres(*programs) as url:
        yield url


def test_the_database_tests_pass_on_postgresql(database_url):
    names = ("api", "log", "races", "formats", "export", "admin")
    tests = [
        *(f"tests/combat/test_{name}.py" for name in names),
        "tests/combat/review/test_replay.py",
    ]
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *tests]
    env = os.environ | {"FLESHWOUND_TEST_DATABASE_URL": database_url}
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=400)
    assert done.returncode == 0, done.stdout


def test_a_campaign_moves_from_sqlite_to_postgresql_and_back(database_url, demo_server, tmp_path):
    def move(source, target):
        export = source.http.get(f"/campaigns/{source.campaign}/export").content
        made = target.http.post("/campaigns/import", files={"file": export}).raise_for_status()
        target.campaign = made.json()["id"]
        for route in ("state", "events", "statistics"):
            assert target.get(route, limit=1000) == source.get(route, limit=1000)

    with Server(tmp_path / "other", "--demo", DATABASE_URL=database_url) as other:
        small, large = demo_server.client("gm"), other.client("gm")
        move(small, large)
        large.send("roll")
        move(large, small)


def test_one_process_wakes_the_sockets_of_another(database_url, program, tmp_path):
    with services.redis(program("redis-server")) as redis_url:
        env = {"DATABASE_URL": database_url, "REDIS_URL": redis_url}
        with Server(tmp_path, "--demo", **env) as first, Server(tmp_path, **env) as second:
            gm = first.client("gm")
            with second.client("player1").socket() as socket:
                socket.recv(20)
                frames = []
                for _ in range(5):
                    gm.send("roll")
                    frames.append(json.loads(socket.recv(20)))
    # Had only heartbeats brought the rolls, every other frame would be one.
    assert sum(bool(frame["events"]) for frame in frames) >= 4
