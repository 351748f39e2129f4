"""Simulations on real servers, whose workers are killed as they go."""

import os
import shutil
import signal
import sys
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import msgspec
import pytest

from combat.simulation.briefing import briefing_of
from combat.simulation.plan import plan_of
from combat.simulation.playing import Player
from combat.simulation.reading import convert
from combat.simulation.report import report_of
from combat.simulation.trial import Trial
from tests.support import services
from tests.support.scenarios import skirmish
from tests.support.server import Server, eventually

TRIAL = {"scenario": skirmish(), "fights": 200_000, "seed": 2}

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="processes are found in /proc")


@pytest.fixture(scope="module")
def expected(kernel):
    """From one process, in one piece."""
    plan = plan_of(convert(TRIAL, Trial))
    report = report_of(briefing_of(plan), Player(plan).play(range(plan.fights)), 0)
    return msgspec.json.decode(msgspec.json.encode(report))


def children_of(pid):
    listed = (each.read_text() for each in Path(f"/proc/{pid}/task").glob("*/children"))
    return [int(child) for each in listed for child in each.split()]


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False


def wait_until(gm, id, played):
    def reached():
        job = gm.get(f"simulations/{id}")
        return job["played"] >= played and job

    return eventually(reached, 120)


def test_serve_alone_plays_a_job_through_a_killed_worker_and_a_restart(
    expected, demo_data, tmp_path
):
    with Server(shutil.copytree(demo_data, tmp_path / "data"), worker=True) as server:
        gm = server.client("gm")
        id = gm.simulate(**TRIAL)
        wait_until(gm, id, 1)
        (first,) = children_of(server.process.pid)
        assert os.getpriority(os.PRIO_PROCESS, first) == 19
        os.kill(first, signal.SIGKILL)
        (second,) = eventually(lambda: set(children_of(server.process.pid)) - {first})
        assert gm.get(f"simulations/{id}")["status"] == "running"
        server.kill()
        eventually(lambda: not is_running(second))
        server.start()
        assert wait_until(gm, id, TRIAL["fights"])["report"] | {"seconds": 0} == expected

        fights = [{"at": each["id"]} for each in gm.get("journal")["encounters"]]
        engines = [gm.preview(scenario=gm.get("scenario", **each)) for each in fights]
        assert [each["variants"][0]["engine"] for each in engines] == ["kernel"] * 3
        assert gm.get(f"simulations/{id}/fights/0/timeline")["stops"]
        (worker,) = children_of(server.process.pid)
        maps = (Path(f"/proc/{pid}/maps").read_text() for pid in (server.process.pid, worker))
        assert ["numba" in each for each in maps] == [False, True]


def test_celery_workers_share_a_job_through_the_loss_of_one_and_of_redis(
    expected, program, tmp_path
):
    programs = [program(name, path=services.POSTGRES_PATH) for name in ("initdb", "pg_ctl")]
    redis = partial(services.redis, program("redis-server"), services.free_port())
    with ExitStack() as running, ExitStack() as first_redis:
        database = running.enter_context(services.postgres(*programs))
        env = {"DATABASE_URL": database, "REDIS_URL": first_redis.enter_context(redis())}
        web = Server(tmp_path, "--demo", worker=True, **env)
        web.start()
        running.callback(web.kill)  # the workers log Redis's absence with tracebacks
        lost, _ = (running.enter_context(web.worker()) for _ in range(2))
        gm = web.client("gm")
        id = gm.simulate(**TRIAL)
        wait_until(gm, id, 1)
        os.killpg(lost.pid, signal.SIGKILL)
        first_redis.close()
        late = gm.simulate(**TRIAL | {"fights": 1})
        time.sleep(2)  # so that the other finishes a chunk with nobody to tell
        running.enter_context(redis())
        assert wait_until(gm, id, TRIAL["fights"])["report"] | {"seconds": 0} == expected
        assert wait_until(gm, late, 1)["status"] == "done"
        assert children_of(web.process.pid) == []
