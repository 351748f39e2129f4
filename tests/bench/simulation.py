"""The kernel against `roleplayer`, two workers against one, memory, and the table meanwhile."""

import asyncio
import os
import random
import statistics
import subprocess
import sys
import time
from contextlib import ExitStack

from tests.bench.attack_latency import Table
from tests.bench.harness import fresh_database, judged
from tests.support import services
from tests.support.scenarios import SKIRMISH, skirmish
from tests.support.server import ROOT, Server, eventually

PAIRS = 41
SHARED_FIGHTS = 1_000_000


def duels(attacks=8000):
    """Attacks a second, through the call that its own combat loop makes."""
    from troupe.combat_gurps import GurpsCombatant
    from troupe.ruleset_gurps import GurpsRuleset

    scores = {"st": 12, "dx": 12, "iq": 10, "ht": 11, "max_hp": 12, "dodge_base": 8}
    rules, made, began = GurpsRuleset(random.Random(1)), 0, time.perf_counter()
    while made < attacks:
        one, other = (GurpsCombatant(side, side, weapon_skill=13, **scores) for side in "ab")
        while one.alive and other.alive:
            one.reset_shock()
            rules.resolve_attack(one, other)
            one, other, made = other, one, made + 1
    return made / (time.perf_counter() - began)


def speed():
    from combat.simulation.jobs.plan import plan_of
    from combat.simulation.jobs.running import FightRunner
    from combat.simulation.scenario.reading import convert
    from combat.simulation.scenario.trial import Trial

    def rate(runner, fights):
        began = time.perf_counter()
        (tally,) = runner.play(fights)
        return tally.attacks / (time.perf_counter() - began)

    sys.path.append(str(ROOT / ".venv/roleplayer"))
    kernel, live = (
        FightRunner(plan_of(convert({"scenario": skirmish(), "seed": 1, "engine": each}, Trial)))
        for each in ("kernel", "live")
    )
    pairs = [(rate(kernel, range(n * 10_000, (n + 1) * 10_000)), duels()) for n in range(PAIRS)]
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    print(f"Attacks a second: kernel {ours:,.0f}, roleplayer {theirs:,.0f}", end=", ")
    print(f"live engine {rate(live, range(30)):,.0f}")
    ratio = statistics.median(one / other for one, other in pairs)
    return judged("Kernel / roleplayer", f"{ratio:.1f}×", "100×", ratio >= 100)


def memory():
    """A child's peak starts from this process's own, so this goes first."""

    def peak(fights):
        command = [sys.executable, "-m", "deploy", "simulate", SKIRMISH, "--fights", str(fights)]
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        assert status == 0
        return usage.ru_maxrss / 1024

    _, few, many = map(peak, (1, 100_000, 3_000_000))  # the first may compile
    print(f"Peak memory: {few:.0f} MB for 100,000 fights, {many:.0f} MB for 3,000,000")
    return judged("Memory, 30 times the fights", f"{many / few:.2f}×", "1.05×", many / few <= 1.05)


def seconds_for(gm, fights):
    began, id = time.perf_counter(), gm.simulate(scenario=skirmish(), fights=fights, seed=1)
    while (
        next(each for each in gm.get("simulations")["results"] if each["id"] == id)["played"]
        < fights
    ):
        time.sleep(0.05 if fights < SHARED_FIGHTS else 0.2)
    return time.perf_counter() - began


def sharing(data):
    times = {1: [], 2: []}
    with (
        services.Redis() as redis,
        Server(data, "--demo", REDIS_URL=redis.url) as server,
    ):
        gm = server.client("gm")
        for count in (1, 2) * 7:
            with ExitStack() as workers:
                for _ in range(count):
                    workers.enter_context(server.worker())
                seconds_for(gm, 400_000)  # by when each has loaded the kernel
                times[count].append(seconds_for(gm, SHARED_FIGHTS))
    one, two = map(statistics.median, times.values())
    print(f"{SHARED_FIGHTS:,} fights: {one:.1f} s with one worker, {two:.1f} s with two")
    ratios = sorted(alone / shared for alone, shared in zip(*times.values(), strict=True))
    print("Each pair:", *(f"{each:.2f}×" for each in ratios))
    ratio = statistics.median(ratios)
    return judged("Two workers / one", f"{ratio:.2f}×", "1.7×", ratio >= 1.7)


async def attacks_beside_a_job(server, table):
    gm, samples = server.client("gm"), {False: [], True: []}
    await table.open(server.port)
    for busy in (False, True) * 6:
        if busy:
            id = gm.simulate(scenario=skirmish(), fights=10_000_000)
            eventually(lambda id=id: gm.get(f"simulations/{id}")["played"])
        samples[busy] += [await table.attack() for _ in range(60)]
        if busy:
            assert gm.get(f"simulations/{id}")["status"] == "running"
            gm.http.delete(f"/campaigns/{gm.campaign}/simulations/{id}").raise_for_status()
            await asyncio.sleep(1)  # its last chunk
    return samples.values()


def embedded(data):
    from tests.bench.tables import build

    table = Table(*build(1000))
    with Server(data, worker=True, FLESHWOUND_RATE_LIMIT="600/s") as server:
        answers = [seconds_for(server.client("gm"), 10_000) for _ in range(8)][1:]
        idle, busy = asyncio.run(attacks_beside_a_job(server, table))
    print(f"10,000 fights, from POST to report: {statistics.median(answers):.2f} s")
    for name, samples in (("idle", idle), ("beside a job", busy)):
        cuts = statistics.quantiles(samples, n=100)
        print(f"An attack, {name:12} p50 {cuts[49]:5.1f} ms   p95 {cuts[94]:5.1f} ms")
    ratio = statistics.median(busy) / statistics.median(idle)
    return judged("An attack beside a job / idle", f"{ratio:.2f}×", "1.3×", ratio <= 1.3)


def main():
    with fresh_database() as data:
        return all([memory(), speed(), sharing(data), embedded(data)])


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
