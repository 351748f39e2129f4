"""What a worker does with a chunk that it has claimed."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from threading import Event, Thread

import msgspec
from django.db import DatabaseError, connection

from combat.models import Chunk, Simulation
from combat.simulation.fingerprint import rules_hash
from combat.simulation.jobs import chunks
from combat.simulation.jobs.plan import plan_of
from combat.simulation.jobs.running import FightRunner
from combat.simulation.reference.bout import Abandoned
from combat.simulation.scenario.trial import Trial
from rules.core.message import Message, msg, words_of

logger = logging.getLogger(__name__)

_MOST_CLAIMS = 10


def play(chunk: Chunk) -> None:
    job = Simulation.objects.filter(pk=chunk.simulation_id).first()
    if job is None:
        return None
    if chunks.briefing_for(job).rules_hash != rules_hash():
        return _fail(job, msg("simulation.rules_upgraded"))
    if chunk.claims >= _MOST_CLAIMS:
        return _fail(job, msg("simulation.worker_lost", count=_MOST_CLAIMS, fight=chunk.first))
    try:
        with _holding(chunk) as unwanted:
            runner = _runner(job.trial)
            began = time.perf_counter()
            tallies = runner.play(range(chunk.first, chunk.first + chunk.count), unwanted)
    except Abandoned:
        return None
    except Exception as error:
        logger.exception("Simulation %s failed", job.pk)
        return _fail(job, msg("simulation.failed", error=words_of(error)))
    return chunks.hand_in(chunk, tallies, time.perf_counter() - began)


def _fail(job: Simulation, error: Message) -> None:
    chunks.stop(job.pk, Simulation.Status.FAILED, error)


@lru_cache(maxsize=4)
def _runner(stored_trial: str) -> FightRunner:
    return FightRunner(plan_of(msgspec.json.decode(stored_trial, type=Trial)))


@contextmanager
def _holding(chunk: Chunk) -> Iterator[Event]:
    done, unwanted = Event(), Event()

    def keep_renewing() -> None:
        while not done.wait(chunks.LEASE.total_seconds() / 3):
            with suppress(DatabaseError):  # at worst, another worker plays it too
                if not chunks.renew(chunk):
                    unwanted.set()
        connection.close()

    Thread(target=keep_renewing, daemon=True).start()
    try:
        yield unwanted
    finally:
        done.set()
