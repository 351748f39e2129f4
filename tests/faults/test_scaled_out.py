"""Two web processes and two workers on PostgreSQL and Redis. Each fails in turn, mid-play."""

import json
import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from types import SimpleNamespace

import psutil
import psycopg
import pytest

from tests.faults.crowd import Crowd, Player
from tests.faults.jobs import TRIAL, expected_report, wait_until
from tests.support.server import AlteredServer, SeededServer, eventually, frames_until
from tests.support.services import Postgres, Redis, workers_of

STUCK = 30  # commands at once: more than a pool has connections
ROLL = {"type": "roll"}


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
        patient = {"DATABASE_URL": f"{postgres.url()}?options=-c%20lock_timeout%3D60s"}
        unwatched = AlteredServer("without_rounds", data, **env | patient)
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


def test_postgresql_hangs(club):
    web, stopped = club.webs
    process = psutil.Process(web.process.pid)
    with ThreadPoolExecutor(STUCK) as threads, Crowd(*club.webs) as crowd:
        crowd.play_on()
        before = process.num_threads()
        with club.postgres.frozen():
            late = stopped.launch(["serve", "--port", "0"])
            stuck = [threads.submit(crowd.players[0].send, ROLL) for _ in range(STUCK)]
            assert web.health() == (503, {"status": "down", "database": "down", "redis": "ok"})
            stopped.process.terminate()
            eventually(lambda: crowd.setbacks["unavailable"] >= STUCK / 2)
            assert web.health()[0] == 503
            page = web.get("/admin/", headers={"Cookie": f"sessionid={'a' * 32}"})
            assert (page.status_code, page.json()["code"]) == (503, "unavailable")
            eventually(lambda: web.metric("fleshwound_sockets") == 0)
            assert (stopped.process.wait(30), late.wait(60)) == (0, 1)
            assert "PostgreSQL: connection timeout expired" in stopped.output
        stopped.start()
        for each in stuck:
            each.result()
        crowd.play_on()
    assert set(crowd.setbacks) == {"unavailable", "no_answer"}
    assert web.health()[0] == 200
    started_on_demand = 5 + min(32, os.cpu_count() + 4)  # the sockets' threads, and the loop's
    eventually(lambda: process.num_threads() <= before + started_on_demand)


def test_a_campaign_whose_row_is_held_is_busy_and_stalls_no_other(club):
    gm, other = club.webs[0].client("gm"), club.webs[0].client("player2")
    other.campaign = other.http.post("/campaigns", json={"name": "Next door"}).json()["id"]
    player, seq = Player([gm]), gm.get("state")["seq"]
    with ThreadPoolExecutor(STUCK) as threads, psycopg.connect(club.postgres.url()) as holder:
        holder.execute("SELECT 1 FROM combat_log WHERE campaign_id = %s FOR UPDATE", [gm.campaign])
        for _ in range(STUCK):
            threads.submit(player.send, ROLL)
        while not player.setbacks:
            other.send("roll")
            assert holder.execute("SELECT 1 FROM pg_locks WHERE NOT granted").rowcount <= 1
            time.sleep(0.2)
        assert club.webs[0].health()[0] == 200
    assert set(player.setbacks) == {"busy"}
    assert gm.get("state")["seq"] == seq + STUCK


def test_those_who_wait_for_any_other_lock_get_half_of_the_pool(club):
    gm = club.unwatched.client("gm")
    invite = partial(gm.http.post, f"/campaigns/{gm.campaign}/invitations", json={"role": "player"})
    with ThreadPoolExecutor(STUCK) as threads, psycopg.connect(club.postgres.url()) as holder:
        holder.execute("SELECT 1 FROM campaigns_campaign WHERE id = %s FOR UPDATE", [gm.campaign])
        asked = [threads.submit(invite) for _ in range(STUCK)]
        eventually(lambda: sum(each.done() for each in asked) >= STUCK - 10)
        gm.send("roll")
    assert {each.result().status_code for each in asked} == {201, 503}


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
        with club.redis.frozen():
            crowd.gm.simulate(**TRIAL | {"fights": 1})
            status, health = club.webs[0].health()
            crowd.play_on(6)
    assert (crowd.setbacks, crowd.drops) == ({}, 0)
    assert (status, health["status"], health["redis"]) == (200, "degraded", "down")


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
    assert (crowd.setbacks, workers_of(web.process.pid)) == ({}, [])
