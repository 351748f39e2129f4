import asyncio
import json
import os
from concurrent.futures import ThreadPoolExecutor

import msgspec
import psutil
import pytest
from asgiref.sync import sync_to_async

from campaigns import errands
from campaigns.api.problems import Problem
from campaigns.errands.lanes import BRIEF, FILES, LONG, Lane
from campaigns.processes.child import Child
from campaigns.progress import Progress, Unwanted, listener, report
from combat.engine.core.refusal import Stale
from deploy.middleware.progress import tell_progress
from rules.character.items import Item, Layer
from tests.support.errands import copied, counting, refusing
from tests.support.refusals import raises_saying
from tests.support.server import eventually
from wording.text import text


def test_an_errand_runs_in_another_process_which_is_used_again(real_errands):
    heard = []
    token = listener.set(heard.append)
    runner = errands.run(LONG, 1, os.getpid)
    assert list(errands.stream(LONG, 1, counting, 3)) == [0, 1, 2]
    listener.reset(token)
    assert heard[0] == Progress("reading_log", 0, 3)

    with raises_saying(Stale, "too late") as raised:
        errands.run(LONG, 1, refusing)
    assert (raised.value.field, raised.value.__cause__.errno) == ("when", 28)
    assert errands.run(LONG, 2, os.getpid) == runner != os.getpid()

    endless = errands.stream(LONG, 1, counting, 10**12)
    assert next(endless) == 0
    del endless
    assert not psutil.pid_exists(runner)


def test_a_process_that_dies_gives_a_clear_answer(real_errands):
    with pytest.raises(Problem) as raised:
        errands.run(LONG, 1, os._exit, 9)
    assert (raised.value.details.status, raised.value.details.code) == (503, "unavailable")


def test_one_user_cannot_fill_a_lane(monkeypatch):
    monkeypatch.setattr("campaigns.errands.lanes.PATIENCE_SECONDS", 0.01)
    lane = Lane("maps", in_all=2, for_each=1)
    with lane.turn(1):
        with pytest.raises(Problem) as own, lane.turn(1):
            pass
        with lane.turn(2), pytest.raises(Problem) as common, lane.turn(3):
            pass
    assert own.value.details.status == 429
    assert "your maps 1 at a time" in text(own.value.details.detail)
    assert common.value.details.status == 503
    assert errands.run(lane, 3, abs, -4) == errands.run(lane, 1, abs, 4) == 4


def test_those_who_wait_are_served_as_they_came():
    lane, served = Lane("maps", in_all=1, for_each=1), []

    def wait(user):
        with lane.turn(user):
            served.append(user)

    with ThreadPoolExecutor(4) as threads, lane.turn(0):
        for user in (1, 2, 3, 4):
            threads.submit(wait, user)
            eventually(lambda ahead=user: len(lane.places.queue) > ahead, pause=0.001)
    assert served == [1, 2, 3, 4]


@pytest.mark.parametrize("lane", [BRIEF, FILES])
def test_two_users_leave_room_for_a_table_in_play(lane):
    assert lane.in_all > 2 * lane.for_each


def test_what_crosses_to_another_process_is_encoded_as_it_was():
    gear = [Item("Rope"), Item("Helmet", pounds=3, state="equipped", armor=(Layer("skull", 4),))]
    assert msgspec.json.encode(copied(gear)) == msgspec.json.encode(gear)


def test_no_process_is_started_from_a_release_that_was_installed_meanwhile(monkeypatch):
    monkeypatch.setattr("campaigns.processes.child._INSTALLED", 0)
    with pytest.raises(Problem) as raised:
        Child("campaigns.errands")
    assert "must restart" in text(raised.value.details.detail)


def answer_of(view, method="GET", prefer=b"progress", hangs_up=False):
    sent = []

    async def application(scope, receive, send):
        await receive()
        await sync_to_async(view)()
        kind = (b"Content-Type", b"application/json")
        await send({"type": "http.response.start", "status": 201, "headers": [kind]})
        await send({"type": "http.response.body", "body": b'{"id"', "more_body": True})
        await send({"type": "http.response.body", "body": b":7}"})

    async def receive():
        return {"type": "http.disconnect" if hangs_up else "http.request"}

    async def send(message):
        sent.append(message)

    scope = {"method": method, "headers": [(b"prefer", prefer)]}
    with ThreadPoolExecutor(1) as thread:  # Playwright may have left a loop running in this one
        thread.submit(asyncio.run, tell_progress(application)(scope, receive, send)).result()
    lines = b"".join(each["body"] for each in sent[1:]).splitlines()
    return sent[0]["status"], list(map(json.loads, lines))


def slow():
    report("importing", 1, 4)


@pytest.fixture
def _impatient(monkeypatch):
    monkeypatch.setattr("deploy.middleware.progress.QUIET_SECONDS", 0)


@pytest.mark.usefixtures("_impatient")
def test_progress_comes_in_lines_before_the_answer_for_those_who_ask():
    lines = [{"doing": "importing", "done": 1, "of": 4}, {"status": 201, "body": {"id": 7}}]
    assert answer_of(slow) == (202, lines)
    assert answer_of(slow, prefer=b"") == answer_of(int) == (201, [{"id": 7}])


def test_a_reading_stops_when_nobody_waits_and_a_change_goes_on():
    with pytest.raises(Unwanted):
        answer_of(slow, prefer=b"", hangs_up=True)
    assert answer_of(slow, "POST", prefer=b"", hangs_up=True)[0] == 201
