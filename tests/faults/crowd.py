"""The demo's three people, playing and watching in threads while something breaks around them."""

import json
import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import chain, count, cycle

import httpx
import jsonpatch
from websockets.exceptions import WebSocketException

from tests.support.server import eventually

NAMES = ("gm", "player1", "player2")
OUTAGES = (503, 507)
BURST = 5  # commands that follow a `play_on` briskly, since that is when things are broken


class Player:
    """As a browser does, he sends a command again, with its key, until it is answered."""

    def __init__(self, clients):
        self.clients = cycle(clients)
        self.acknowledged = []
        self.setbacks = Counter()
        self.is_playing, self.goal = True, 0

    def play(self, commands):
        while self.is_playing:
            self.send(next(commands))
            time.sleep(0.1 if len(self.acknowledged) < self.goal + BURST else 0.5)

    def send(self, command):
        """A kill seldom falls between a commit and its answer, so he mislays some answers too."""
        key, deadline = uuid.uuid4().hex, time.monotonic() + 90
        if len(self.acknowledged) % 4 == 1:
            with suppress(httpx.TransportError):
                next(self.clients).post(command, key)
        while time.monotonic() < deadline:
            try:
                response = next(self.clients).post(command, key)
                if response.status_code not in OUTAGES:
                    return self.acknowledged.append(response.raise_for_status().json()["events"])
                self.setbacks[response.json()["code"]] += 1
            except httpx.TransportError:
                self.setbacks["no_answer"] += 1
            time.sleep(0.1)
        raise AssertionError(f"A command was never taken: {self.setbacks}")


class Watcher:
    """He keeps the state by patches, and after a drop resumes from his last `seq`."""

    def __init__(self, client, seq):
        self.client, self.seq = client, seq
        self.state, self.seen, self.connections = None, [], 0
        self.is_watching = True

    def watch(self):
        while self.is_watching:
            with (
                suppress(OSError, WebSocketException),
                self.client.socket(f"?after={self.seq}") as socket,
            ):
                self.connections += 1
                while self.is_watching:
                    with suppress(TimeoutError):
                        self.take(json.loads(socket.recv(0.1)))
            time.sleep(0.1)

    def take(self, frame):
        self.state = frame.get("state") or jsonpatch.apply_patch(self.state, frame["patch"])
        self.seen += [event["seq"] for event in frame["events"]]
        self.seq = frame["seq"]


def _commands(name, troll):
    for number in count():
        yield {"type": "say", "text": f"{name} {number}"}
        yield {"type": "roll", "text": "3d"}
        if name == "gm":
            yield {"type": "adjust", "character": troll, "hp": 1 if number % 2 else -1}


class Crowd:
    """Everyone uses every server. Leaving it checks that nothing was lost, repeated or missed."""

    def __init__(self, *servers):
        seats = [[server.client(name) for server in servers] for name in NAMES]
        self.gm = seats[0][0]
        for client in chain(*seats):  # a player may have started a campaign of his own
            client.campaign = self.gm.campaign
        self.start = self.gm.get("state")["seq"]
        self.players = [Player(clients) for clients in seats]
        self.watchers = [Watcher(client, self.start) for clients in seats for client in clients]

    def __enter__(self):
        troll = next(id for name, id in self.gm.ids().items() if "Troll" in name)
        self.threads = ThreadPoolExecutor(len(self.players) + len(self.watchers))
        self.watching = [self.threads.submit(each.watch) for each in self.watchers]
        self.playing = [
            self.threads.submit(each.play, _commands(name, troll))
            for name, each in zip(NAMES, self.players, strict=True)
        ]
        return self

    def __exit__(self, error, *_):
        try:
            self.rest()
            if not error:
                self._check()
        finally:
            for each in self.watchers:
                each.is_watching = False
            for each in self.watching:
                each.result()

    @property
    def setbacks(self):
        return sum((each.setbacks for each in self.players), Counter())

    @property
    def drops(self):
        return sum(each.connections - 1 for each in self.watchers)

    def rest(self):
        for each in self.players:
            each.is_playing = False
        for each in self.playing:
            each.result()

    def play_on(self, commands=3, sockets=True):
        """Until each player has had so many more taken, and every socket has told of them."""
        for each in self.players:
            each.goal = len(each.acknowledged) + commands
        self._until(lambda: all(len(each.acknowledged) >= each.goal for each in self.players))
        seq = max(each.acknowledged[-1][-1]["seq"] for each in self.players)
        self._until(lambda: not sockets or all(each.seq >= seq for each in self.watchers))

    def _until(self, is_so):
        def is_so_unless_broken():
            for each in (*self.playing, *self.watching):
                if each.done():
                    each.result()
            return is_so()

        eventually(is_so_unless_broken, 60)

    def _check(self):
        log = []
        while page := self.gm.get("events", after=self.start + len(log), limit=1000)["events"]:
            log += page
        answered = (each for one in self.players for events in one.acknowledged for each in events)
        told = sorted(answered, key=lambda event: event["seq"])
        # Every command was retried until it was acknowledged, so the two must match one for one.
        assert [(each["seq"], each["time"]) for each in told] == [
            (each["seq"], each["time"]) for each in log
        ]
        head = log[-1]["seq"]
        self._until(lambda: all(each.seq == head for each in self.watchers))
        for each in self.watchers:
            assert each.seen == list(range(self.start + 1, head + 1))
            assert each.state == each.client.get("state")
