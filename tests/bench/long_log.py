"""Seeking in 100,000 events, and rebuilding from them. Samples of each kind are interleaved."""

import http.client
import random
import statistics
import sys
import time
from collections import deque

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

from tests.bench.harness import fresh_database, judged
from tests.support.server import Server

EVENTS, SEEKS, REBUILDS = 100_000, 300, 7


class Fight(Aggregate):
    """The yardstick, with the least that an event could do."""

    def __init__(self):
        self.injury = {}

    @event("Wounded")
    def wound(self, target, injury):
        self.injury[target] = self.injury.get(target, 0) + injury


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def seek(port, campaign, tokens, length):
    connection, chance = http.client.HTTPConnection("127.0.0.1", port), random.Random(0)

    def get(route, token):
        headers = {"Authorization": f"Bearer {token}"}
        connection.request("GET", f"/api/v1/campaigns/{campaign}/{route}", headers=headers)
        response = connection.getresponse()
        assert response.status == 200
        response.read()

    met = True
    for who, token in (("GM", tokens[0]), ("player", tokens[1])):
        for route in ("state", "cards"):
            now, then = [], []
            for _ in range(SEEKS):
                past = f"{route}?at={chance.randrange(length)}"
                now.append(seconds(lambda: get(route, token)))  # noqa: B023
                then.append(seconds(lambda: get(past, token)))  # noqa: B023
            now, then = (statistics.median(each) * 1000 for each in (now, then))
            name = f"{who}'s {route}: {then:.1f} ms then, {now:.1f} ms now"
            met &= judged(name, f"{then / now:.2f}×", "3×", then <= 3 * now)
    return met


def rebuild(database, campaign, length):
    from combat.log import projection

    app = Application({"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": database})
    fight = Fight()
    for number in range(length - 1):
        fight.wound(str(number % 11), number % 7)
    app.save(fight)
    ours, theirs = [], []
    for _ in range(REBUILDS):
        ours.append(length / seconds(lambda: deque(projection.rebuild(campaign), maxlen=0)))
        theirs.append(length / seconds(lambda: app.repository.get(fight.id)))
    ours, theirs = statistics.median(ours), statistics.median(theirs)
    name = f"events/s: {ours:,.0f}, eventsourcing {theirs:,.0f}"
    return judged(name, f"{ours / theirs:.2f}×", "3×", ours >= 3 * theirs)


def main():
    with fresh_database() as data:
        from tests.bench.tables import build_long

        print("Playing the log...", file=sys.stderr)
        campaign, tokens, length = build_long(EVENTS)
        met = rebuild(str(data / "fleshwound.sqlite3"), campaign, length)
        with Server(data) as server:
            return seek(server.port, campaign, tokens, length) and met


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
