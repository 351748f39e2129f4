"""Many tables at once, on PostgreSQL and Redis with two web processes: a soak, then the ceiling."""

import argparse
import asyncio
import gc
import os
import random
import resource
import statistics
import sys
import time
from itertools import count
from pathlib import Path

from tests.bench.busy_table import BusyTable
from tests.bench.harness import fresh_database, judged
from tests.support.server import Server
from tests.support.services import Postgres, Redis

TABLES, SOCKETS, PERIOD = 100, 6, 4
STEP, STEP_SECONDS, MOST_TABLES = 50, 60, 1000
SLOWDOWN, MOST_MB, MOST_GROWTH = 10, 300, 1.02


def build_table():
    """The GM has a token, and the players have cookies."""
    from django.test import Client

    from campaigns.models import Token
    from tests.bench.tables import build

    campaign, (gm, *players), order, turn = build(1, players=SOCKETS - 1)
    credentials = [{"Authorization": f"Bearer {gm}"}]
    for token in players:
        browser = Client()
        browser.force_login(Token.holder(token), "django.contrib.auth.backends.ModelBackend")
        credentials.append({"Cookie": f"sessionid={browser.cookies['sessionid'].value}"})
    return BusyTable(campaign, credentials, order, turn)


def megabytes(pid, field="VmRSS"):
    return int(Path(f"/proc/{pid}/status").read_text().split(f"{field}:")[1].split()[0]) / 1024


def cpu_seconds(pids):
    """Of each of these processes, of the whole machine, and those that its host kept from it."""
    stats = (Path(f"/proc/{pid}/stat").read_text().split()[13:15] for pid in pids)
    machine = Path("/proc/stat").read_text().split()
    ticks = [*stats, machine[1:4] + machine[6:8], machine[8:9]]
    return [sum(map(int, each)) / os.sysconf("SC_CLK_TCK") for each in ticks]


class Club:
    def __init__(self, webs):
        self.ports, self.pids = [each.port for each in webs], [each.process.pid for each in webs]
        self.tables, self.chance = [], random.Random(0)

    async def seat(self, tables):
        while len(self.tables) < tables:
            table = await asyncio.to_thread(build_table)
            await table.open(self.chance.sample(self.ports, len(self.ports)))
            self.tables.append(table)
        gc.freeze()  # or the clients' own pauses would be counted against the server

    async def idle(self):
        """One table acts, and nothing else does."""
        samples = []
        for _ in range(40):
            await asyncio.sleep(0.02)
            samples.append(await self.tables[0].attack())
        return samples

    async def play(self, seconds):
        """Prints how it went, and gives the samples."""
        samples, began = [], time.monotonic()
        pids = [*self.pids, os.getpid()]
        spent = cpu_seconds(pids)

        async def act(table):
            for due in count(began + self.chance.uniform(0, PERIOD), PERIOD):
                if due > began + seconds or table.faults:
                    return
                await asyncio.sleep(due - time.monotonic())
                samples.append(await table.attack())

        await asyncio.gather(*map(act, self.tables))
        took, cuts = time.monotonic() - began, statistics.quantiles(samples, n=100)
        *webs, client, machine, stolen = (
            (after - before) / took for before, after in zip(spent, cpu_seconds(pids), strict=True)
        )
        print(
            f"{len(self.tables):4} tables  {len(samples) / took:5.1f} a second  n {len(samples):6}"
            f"  p50 {cuts[49]:6.1f} ms  p99 {cuts[98]:6.1f} ms  faults {len(self.faults)}"
            f"  {max(map(megabytes, self.pids)):.0f} MB  cores: web {sum(webs):.2f},"
            f" clients {client:.2f}, all {machine:.2f}, stolen {stolen:.2f}",
            flush=True,
        )
        return samples

    @property
    def faults(self):
        return [fault for table in self.tables for fault in table.faults]

    async def soak(self, seconds):
        """In ten parts, between which the idle samples are taken and the memory is read."""
        busy, idle, memory = [], [], []
        for _ in range(10):
            busy += await self.play(seconds / 10)
            idle += await self.idle()
            memory.append([megabytes(pid) for pid in self.pids])
        return busy, idle, list(zip(*memory, strict=True))


def p99_of(samples):
    return statistics.quantiles(samples, n=100)[98]


async def measure(club, seconds, most_tables):
    await club.seat(TABLES)
    busy, quiet, memory = await club.soak(seconds)
    p50, p99, idle = statistics.median(busy), p99_of(busy), statistics.median(quiet)
    print(f"In all: n {len(busy)}, p50 {p50:.1f} ms, p99 {p99:.1f} ms; idle p50 {idle:.1f} ms")
    for sizes in memory:
        print("Memory:", *(f"{each:.1f}" for each in sizes), "MB")
    growth = max(sizes[-1] / sizes[2] for sizes in memory)  # by the third, its caches are full
    peak = max(megabytes(pid, "VmHWM") for pid in club.pids)
    met = [
        judged("Lost, or out of order", len(club.faults), 0, not club.faults),
        judged("p99 / idle p50", f"{p99 / idle:.1f}×", f"{SLOWDOWN}×", p99 <= SLOWDOWN * idle),
        judged("A web process's peak", f"{peak:.0f} MB", f"{MOST_MB} MB", peak < MOST_MB),
        judged("Its growth", f"{growth:.3f}×", f"{MOST_GROWTH}×", growth <= MOST_GROWTH),
    ]
    for tables in range(TABLES + STEP, most_tables + 1, STEP):
        await club.seat(tables)
        if p99_of(await club.play(STEP_SECONDS)) > SLOWDOWN * idle or club.faults:
            print(f"The ceiling is between {tables - STEP} and {tables} tables.", *club.faults[:3])
            break
    return all(met)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--soak", type=int, default=600, help="in seconds")
    parser.add_argument("--most-tables", type=int, default=MOST_TABLES)
    asked = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with Postgres() as postgres, Redis() as redis:
        env = {"DATABASE_URL": postgres.url(), "REDIS_URL": redis.url}
        with (
            fresh_database(DATABASE_URL=postgres.url()) as data,
            Server(data, **env) as first,
            Server(data, **env) as second,
        ):
            met = asyncio.run(measure(Club([first, second]), asked.soak, asked.most_tables))
            first.verify()
            return met


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
