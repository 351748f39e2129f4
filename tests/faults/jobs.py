"""A simulation that lasts long enough to be disturbed, and the report that it must still give."""

from functools import cache

import msgspec

from combat.simulation.jobs.plan import plan_of
from combat.simulation.jobs.running import FightRunner
from combat.simulation.report.briefing import briefing_of
from combat.simulation.report.summary import report_of
from combat.simulation.scenario.reading import convert
from combat.simulation.scenario.trial import Trial
from tests.support.scenarios import skirmish
from tests.support.server import eventually
from wording import wire

TRIAL = {"scenario": skirmish(), "fights": 100_000, "seed": 2}


@cache
def expected_report():
    """From one process, in one piece."""
    plan = plan_of(convert(TRIAL, Trial))
    report = report_of(briefing_of(plan), FightRunner(plan).play(range(plan.fights)), 0)
    return msgspec.json.decode(wire.encode(report))


def wait_until(gm, id, played):
    def reached():
        job = gm.get(f"simulations/{id}")
        return job["played"] >= played and job

    return eventually(reached, 180, pause=0.2)
