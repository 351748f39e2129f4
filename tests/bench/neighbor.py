"""A GM who keeps the server busy with slow work, at campaigns of his own."""

import io
import json
from contextlib import ExitStack
from itertools import count
from pathlib import Path

import httpx
from PIL import Image
from websockets.sync.client import connect

from tests.support.server import PLAIN

SKIRMISH = Path(__file__).parent / "scenarios" / "skirmish.json"
FIRE = {"name": "On fire", "harm": "1d-3 burn", "ignores_dr": True}
YEAR = 365 * 24 * 3600


def largest_picture():
    """Of 50 million pixels, with detail enough to be slow, and under 20 MB."""
    bands = [Image.effect_noise((1000, 781), 80) for _ in "RGB"]
    file = io.BytesIO()
    Image.merge("RGB", bands).resize((8000, 6250)).save(file, "JPEG", quality=85)
    return file.getvalue()


def mapped_skirmish():
    scenario = json.loads(SKIRMISH.read_text()) | {"map": ["." * 40] * 40}
    for side, row in zip(scenario["sides"], (5, 35), strict=True):
        kinds = [each for each in side["fighters"] for _ in range(each.get("count", 1))] * 2
        places = ({"count": 1, "token": {"hex": [12 + 2 * n, row]}} for n in count())
        side["fighters"] = [each | place for each, place in zip(kinds, places, strict=False)]
    return scenario


class Neighbor:
    """`long` and `camp` are each a campaign's id, and its members' tokens, the GM's first."""

    def __init__(self, port, long, camp):
        self.port, self.long, self.camp, self.numbers = port, long, camp, count()
        self.export, self.picture = self.ask(long, "GET", "export").content, largest_picture()
        self.send("end_encounter")
        self.send("add_effect", effect=FIRE)
        self.send("set_map", columns=200, rows=200, fog=True)
        trial = {"scenario": mapped_skirmish(), "fights": 1000}
        self.simulation = self.ask(camp, "POST", "simulations", json=trial).json()["id"]

    def ask(self, table, method, route, member=0, **options):
        campaign, tokens = table
        url = f"http://127.0.0.1:{self.port}/api/v1/campaigns/{campaign}/{route}".rstrip("/")
        headers = {"Authorization": f"Bearer {tokens[member]}", "Prefer": "progress"}
        if route in ("export", "map/picture"):
            del headers["Prefer"]
        answer = httpx.request(method, url, headers=headers, timeout=600, **PLAIN, **options)
        last = answer.content.rstrip().rpartition(b"\n")[2]
        assert answer.is_success, last
        assert answer.status_code != 202 or last.startswith(b'{"status":20'), last
        return answer if answer.status_code != 202 else _unwrapped(last)

    def send(self, type, **fields):
        self.ask(self.camp, "POST", "commands", json={"type": type, **fields})

    def importing(self):
        self.ask(("import", self.long[1]), "POST", "", files={"file": self.export})

    def passing_time(self):
        """With his table listening."""
        campaign, tokens = self.camp
        url = f"ws://127.0.0.1:{self.port}/ws/v1/campaigns/{campaign}"
        with ExitStack() as stack:
            options = {"proxy": None, "max_size": None, "max_queue": None}
            headers = ({"Authorization": f"Bearer {token}"} for token in tokens)
            sockets = [connect(url, additional_headers=each, **options) for each in headers]
            for socket in sockets:
                stack.enter_context(socket).recv()
            self.send("advance_time", seconds=YEAR)
            self.send("say", text="A year is over.")
            for socket in sockets:
                while b"A year is over." not in socket.recv(decode=False):
                    pass

    def watching(self):
        fight = next(self.numbers)
        for part in ("timeline", "state", "cards"):
            self.ask(self.camp, "GET", f"simulations/{self.simulation}/fights/{fight}/{part}")

    def statistics(self):
        self.ask(self.long, "GET", "statistics")

    def pictures(self):
        self.ask(self.camp, "POST", "map/picture", files={"file": self.picture})
        self.send("paint_map", brush="clear", hexes=[[next(self.numbers) % 200, 9]])
        self.ask(self.camp, "GET", "map/picture", member=1)


def _unwrapped(line):
    return httpx.Response(200, content=line.partition(b'"body":')[2][:-1])
