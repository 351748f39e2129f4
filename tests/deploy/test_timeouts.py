"""No wait for a database or a broker is without end, and long work still finishes."""

import sqlite3
import threading
from contextlib import closing, contextmanager
from unittest.mock import patch
from urllib.parse import quote

import psycopg
import pytest
from django.db import Error, connection, transaction

from campaigns.timeouts import AT_THE_TABLE, ON_AN_ERRAND, UNHURRIED, timeouts
from combat.log import locking
from deploy.backup.database import run
from deploy.outages import outage_of
from tests.support.api import post, problem, seat_everyone
from tests.support.scenarios import skirmish
from tests.support.server import eventually
from tests.support.site import Site

NAMES = ("lock_timeout", "statement_timeout", "idle_in_transaction_session_timeout")


@pytest.fixture
def connected(postgres, tmp_path, django_db_blocker):
    @contextmanager
    def connect(wanted=AT_THE_TABLE, options=""):
        usual = timeouts.set(wanted)
        url = postgres.url() + (f"?options={quote(options)}" if options else "")
        try:
            with django_db_blocker.unblock(), Site(tmp_path, url).connected():
                yield
        finally:
            timeouts.reset(usual)

    return connect


@pytest.mark.parametrize(
    ("wanted", "options", "shown"),
    [
        (AT_THE_TABLE, "", ["5s", "20s", "30s"]),
        (AT_THE_TABLE, "-c search_path=public", ["5s", "20s", "30s"]),
        (AT_THE_TABLE, "-c statement_timeout=90s", ["5s", "90s", "30s"]),
        (ON_AN_ERRAND, "", ["5s", "10min", "10min"]),
        (UNHURRIED, "-c statement_timeout=90s", ["0", "0", "0"]),
    ],
)
def test_each_kind_of_work_has_its_timeouts(connected, wanted, options, shown):
    with connected(wanted, options):
        assert [run(f"SHOW {name}")[0][0] for name in NAMES] == shown


def test_the_operators_commands_have_none(fleshwound, postgres):
    show = "from deploy.backup.database import run; print(run('SHOW statement_timeout'))"
    done = fleshwound("shell", "--no-imports", "-c", show, DATABASE_URL=postgres.url())
    assert done.stdout.strip() == b"[('0',)]", done.stderr


def test_a_statement_that_runs_out_of_time_is_answered_as_busy(connected):
    with connected(options="-c statement_timeout=500ms"), pytest.raises(Error) as failure:
        run("SELECT pg_sleep(60)")
    assert outage_of(failure.value).details.code == "busy"


def test_a_process_that_stalls_in_a_transaction_loses_its_locks(connected, postgres):
    def stall():
        run("SELECT pg_advisory_xact_lock(7)")
        with psycopg.connect(postgres.url()) as other:
            other.execute("SELECT pg_advisory_xact_lock(7)")

    options = "-c idle_in_transaction_session_timeout=500ms"
    with connected(options=options), pytest.raises(Error) as failure, transaction.atomic():
        stall()
    assert outage_of(failure.value).details.status == 503


def test_a_slow_statement_is_not_taken_for_a_hang(connected):
    with patch("deploy.postgresql.connections._hangs", return_value=False) as pulse_taken:
        with connected(UNHURRIED._replace(silence=0)):
            assert run("SELECT 1 FROM pg_sleep(1.5)") == [(1,)]
        assert pulse_taken.called


def test_in_a_crowd_of_slow_statements_only_a_blocked_one_is_cancelled(connected, postgres):
    crowded = patch("deploy.postgresql.connections._slow_places", threading.Semaphore(0))
    with crowded, connected(UNHURRIED._replace(lock=60)), psycopg.connect(postgres.url()) as holder:
        assert run("SELECT 1 FROM pg_sleep(0.8)") == [(1,)]
        holder.execute("SELECT pg_advisory_xact_lock(8)")
        with pytest.raises(Error) as failure:
            run("SELECT pg_advisory_xact_lock(8)")
    assert isinstance(failure.value.__cause__, psycopg.errors.QueryCanceled)


@pytest.fixture
def sqlite_table(transactional_db):
    if connection.vendor != "sqlite":
        pytest.skip("only SQLite has one lock for all")
    yield seat_everyone()
    connection.close()


def test_while_another_process_writes_to_sqlite_writes_are_busy_and_reads_go_on(sqlite_table):
    gm = sqlite_table.gm
    seq = gm.send("roll")["seq"]
    assert run("PRAGMA busy_timeout") == [(8000,)]
    run("PRAGMA busy_timeout = 10")
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other:
        other.execute("BEGIN IMMEDIATE")
        assert problem(gm.post({"type": "roll"}, "again")) == (503, "busy")
        assert problem(post(gm.client, "campaigns", {"name": "Another"})) == (503, "busy")
        assert (gm.get("state").json()["seq"], gm.client.get("/healthz").status_code) == (seq, 200)
    assert gm.post({"type": "roll"}, "again").json()["seq"] == seq + 1


def test_the_queue_for_sqlites_lock_has_an_end(sqlite_table, monkeypatch):
    taken = threading.Lock()
    monkeypatch.setattr(locking, "SQLITE_PATIENCE_SECONDS", 0.01)
    monkeypatch.setattr(locking, "_sqlite_turn", taken)
    with taken:
        assert problem(sqlite_table.gm.post({"type": "roll"})) == (503, "busy")


def test_a_simulation_starts_without_waiting_for_the_broker(transactional_db, settings):
    gm, answers = seat_everyone().gm, threading.Event()
    settings.CELERY_BROKER_URL = "redis://never-asked"
    trial = {"scenario": skirmish(), "fights": 1}
    with patch("combat.simulation.jobs.tasks.play_a_chunk") as task:
        task.apply_async.side_effect = lambda **_: answers.wait(60)
        started = [post(gm.client, f"{gm.route}/simulations", trial) for _ in range(2)]
        assert eventually(lambda: task.apply_async.call_count) == 1
        answers.set()
    assert [each.status_code for each in started] == [201, 201]
