"""One table's attacks, idle and beside each kind of slow work, on SQLite. The spells alternate."""

import asyncio
import statistics
import sys
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor

import django

from tests.bench.busy_table import BusyTable
from tests.bench.harness import fresh_database, judged
from tests.bench.neighbor import Neighbor
from tests.support.server import Server

KINDS = ("importing", "passing_time", "watching", "statistics", "pictures")
EVENTS, ROUNDS, SAMPLES, TARGET = 100_000, 3, 200, 5
PAUSE = 0.02

neighbor = None  # in a process of his own, lest his work be timed as the server's


def move_in(*arguments):
    global neighbor
    neighbor = Neighbor(*arguments)


def work(kind):
    start = time.perf_counter()
    getattr(neighbor, kind)()
    return time.perf_counter() - start


async def attacks_until(table, is_over):
    times = []
    while not is_over(times):
        times.append(await table.attack())
        await asyncio.sleep(PAUSE)
    return times


async def measure(table, port, process, kinds):
    await table.open([port])
    samples, seconds = defaultdict(list), defaultdict(list)
    for spell in range(1, ROUNDS + 1):
        for kind in kinds:
            samples["idle"] += await attacks_until(table, lambda times: len(times) == SAMPLES // 4)
            while len(samples[kind]) < spell * SAMPLES:
                job = process.submit(work, kind)
                samples[kind] += await attacks_until(table, lambda _, job=job: job.done())
                seconds[kind].append(job.result())
    assert not table.faults, table.faults
    return samples, seconds


def report(samples, seconds):
    idle, met = statistics.median(samples["idle"]), []
    for kind, times in samples.items():
        p50, p99 = (statistics.quantiles(times, n=100)[cut] for cut in (49, 98))
        print(f"{kind}: n {len(times)}, p50 {p50:.1f}, p99 {p99:.1f}, most {max(times):.0f} ms")
        if kind in seconds:
            name = f"  it takes {statistics.median(seconds[kind]):.1f} s; p99 / idle p50"
            met.append(judged(name, f"{p99 / idle:.1f}×", f"{TARGET}×", p99 <= TARGET * idle))
    return all(met)


def main(kinds):
    with fresh_database() as data:
        from tests.bench.tables import build, build_long

        print("Playing the logs...", file=sys.stderr)
        campaign, tokens, *turns = build(1000)
        headers = [{"Authorization": f"Bearer {token}"} for token in tokens]
        long, camp = build_long(EVENTS)[:2], build(1, players=4)[:2]
        django.db.connection.close()
        with Server(data, FLESHWOUND_RATE_LIMIT="600/s") as server, ProcessPoolExecutor(1) as other:
            other.submit(move_in, server.port, long, camp).result()
            table = BusyTable(campaign, headers, *turns)
            return report(*asyncio.run(measure(table, server.port, other, kinds)))


if __name__ == "__main__":
    sys.exit(0 if main(sys.argv[1:] or KINDS) else 1)
