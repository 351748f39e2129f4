"""Commands that arrive at once, each on a connection of its own."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from django.db import IntegrityError, connection

from combat.engine.core.prompts import Answer
from combat.engine.core.refusal import Refusal
from combat.engine.features.chat.commands import RollDice
from combat.log import projection, writer
from combat.models import Event, Log
from tests.support.api import seat_everyone
from tests.support.campaign import is_sound

RACERS = 6


@pytest.fixture
def table(transactional_db):
    return seat_everyone()


def race(*jobs):
    """Each job's result, or what it raised."""
    gate = threading.Barrier(len(jobs))

    def run(job):
        gate.wait()
        try:
            return job()
        except (Refusal, IntegrityError) as error:
            return error
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def test_racing_commands_leave_one_unbroken_chain(table):
    def chatter():
        return [writer.execute(table.ana.member, RollDice())[0].entry.seq for _ in range(10)]

    seqs = sorted(seq for result in race(*[chatter] * RACERS) for seq in result)
    assert seqs == list(range(1, 10 * RACERS + 1))
    assert is_sound(table.campaign.pk)


def test_control_without_the_lock_they_collide(table, monkeypatch):
    table.ana.send("roll")
    both_have_read = threading.Barrier(2)

    @contextmanager
    def unlocked(campaign):
        log = Log.objects.get(pk=campaign)
        both_have_read.wait()
        yield log

    monkeypatch.setattr(projection, "claimed", unlocked)
    results = race(*[lambda: writer.execute(table.ana.member, RollDice())] * 2)
    assert sum(isinstance(each, IntegrityError) for each in results) == 1


def test_racing_retries_roll_once(table):
    results = race(*[lambda: writer.execute(table.ana.member, RollDice(), "key")] * RACERS)
    assert results == [results[0]] * RACERS
    assert Event.objects.count() == 1


def test_of_racing_answers_the_first_wins(table):
    mira, orc = table.ana.add("Mira"), table.gm.add("Orc")
    dice = [{"purpose": "attack", "total": 10}]
    prompt = table.gm.send("attack", attacker=orc, target=mira, attack="1", dice=dice)["seq"]
    answer = Answer(prompt, "dodge")
    seats = [table.gm, table.ana] * (RACERS // 2)
    results = race(*[lambda seat=seat: writer.execute(seat.member, answer) for seat in seats])
    assert [each.code for each in results if isinstance(each, Refusal)] == ["stale_prompt"] * 5
    assert Event.objects.filter(type="defense_rolled").count() == 1
