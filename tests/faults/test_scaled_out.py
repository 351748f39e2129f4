"""Two web processes and two workers on PostgreSQL and Redis. Each is killed in turn, mid-play."""

import json
import os
import signal
import time
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.faults.crowd import Crowd
from tests.faults.jobs import TRIAL, expected_report, wait_until
from tests.support.server import AlteredServer, SeededServer, eventually, frames_until
from tests.support.services import Postgres, Redis, children_of


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    data = tmp_path_factory.mktemp("club")
    with Postgres() as postgres, Redis() as redis, ExitStack() as running:
        env = {
            "DATABASE_URL": postgres.url(),
            "REDIS_URL": redis.url,
            "FLESHWOUND_RATE_LIMIT": "off",
        }
        webs = SeededServer(data, "--demo", worker=True, **env), SeededServer(data, **env)
        unwatched = AlteredServer("without_rounds", data, **env)
        for each in (*webs, unwatched):
            running.enter_context(each)
        yield SimpleNamespace(postgres=postgres, redis=redis, webs=webs, unwatched=unwatched)
        webs[0].verify()


def is_woken(club, socket):
    """Whether one process's command reaches a socket of another, which only a wake-up can stir."""
    seq = club.webs[0].client("gm").send("roll")["seq"]
    try:
        while json.loads(socket.recv(2))["seq"] < seq:
            pass
    except TimeoutError:
        return False
    return True


def test_a_web_process_is_killed(club):
    with Crowd(*club.webs) as crowd:
        for web in club.webs:
            crowd.play_on()
            web.kill()
            crowd.play_on(sockets=False)
            web.start()
        crowd.play_on()
    assert crowd.setbacks["no_answer"]
    assert crowd.drops >= len(crowd.watchers)


def test_postgresql_is_killed(club):
    with Crowd(*club.webs) as crowd:
        crowd.play_on()
        club.postgres.kill()
        try:
            assert club.webs[0].health() == (
                503,
                {"status": "down", "database": "down", "redis": "ok"},
            )
            eventually(lambda: crowd.setbacks["unavailable"])
        finally:
            club.postgres.start()
        crowd.play_on()
    assert set(crowd.setbacks) == {"unavailable"}


def test_play_goes_on_while_redis_is_dead_and_wake_ups_return_with_it(club):
    with club.unwatched.client("player1").socket() as socket:
        with Crowd(*club.webs) as crowd:
            crowd.play_on()
            club.redis.kill()
            try:
                crowd.play_on(6)
                status, health = club.webs[0].health()
            finally:
                club.redis.start()
            crowd.play_on()
        assert (crowd.setbacks, crowd.drops) == ({}, 0)
        assert (status, health["status"], health["redis"]) == (200, "degraded", "down")
        eventually(lambda: is_woken(club, socket))


def test_play_goes_on_while_redis_hangs(club):
    with Crowd(*club.webs) as crowd:
        crowd.play_on()
        club.redis.process.send_signal(signal.SIGSTOP)
        try:
            crowd.play_on(12)
        finally:
            club.redis.process.send_signal(signal.SIGCONT)
    assert (crowd.setbacks, crowd.drops) == ({}, 0)


def test_a_quiet_socket_is_still_woken(club):
    gm = club.webs[0].client("gm")
    with club.unwatched.client("player1").socket() as socket:
        eventually(lambda: is_woken(club, socket))
        time.sleep(6)  # redis-py gives up on a read after 5
        assert frames_until(socket, gm.send("roll")["seq"])[-1]["events"][0]["type"] == "rolled"


def test_workers_share_a_job_through_the_loss_of_one_of_redis_and_of_postgresql(club, kernel):
    web = club.webs[0]
    with web.worker() as lost, web.worker(), Crowd(*club.webs) as crowd:
        id = crowd.gm.simulate(**TRIAL)
        wait_until(crowd.gm, id, 1)
        os.killpg(lost.pid, signal.SIGKILL)
        club.redis.kill()
        try:
            late = crowd.gm.simulate(**TRIAL | {"fights": 1})
            crowd.play_on(10)  # while the other finishes a chunk with nobody to tell
        finally:
            club.redis.start()
        crowd.rest()
        club.postgres.kill()
        club.postgres.start()
        report = wait_until(crowd.gm, id, TRIAL["fights"])["report"]
        assert wait_until(crowd.gm, late, 1)["status"] == "done"
    assert report | {"seconds": 0} == expected_report()
    assert (crowd.setbacks, children_of(web.process.pid)) == ({}, [])
