"""A grenade among 50 combatants, against one attack in the same fight. Samples are interleaved."""

import http.client
import json
import statistics
import sys
import tempfile
import time
import uuid
from pathlib import Path

from rules.space.hexes import disc, distance
from tests.support.server import Server

COMBATANTS, SAMPLES, WARM_UP, TARGET = 50, 60, 5, 10
CENTER = (20, 20)


def lay_out(gm):
    """All are 2 to 6 yards from the blast and aware, and none of them ever falls."""
    gm.send("end_encounter")
    weapons = [{"name": "Rifle", "skill": 16, "damage": "5d pi", "delivery": "shot"}]
    stats = {
        "name": "Soldier",
        "hp": 100_000,
        "dr": 3,
        "skills": ["Throwing 16"],
        "weapons": weapons,
    }
    added = gm.send("add_character", stats=stats, count=COMBATANTS)["events"]
    ids = [each["seq"] for each in added if each["type"] == "character_added"]
    free = [hex for hex in disc(CENTER, 6) if distance(CENTER, hex) > 1][::2]
    gm.send("hand_out", characters=ids, grenade="fragmentation")
    gm.send("set_map", columns=40, rows=40)
    gm.send("paint_map", brush="wall", hexes=[[28, row] for row in range(40)])
    gm.send("paint_map", brush="low_wall", hexes=[[13, row] for row in range(40)])
    gm.send(
        "place_tokens",
        tokens=[{"character": id, "hex": hex} for id, hex in zip(ids, free, strict=False)],
    )
    gm.send("start_encounter", characters=ids)
    acting = gm.get("state")["encounter"]["acting"]
    tokens = {id: hex for id, hex in zip(ids, free, strict=False) if id != acting}
    own = free[ids.index(acting)]
    return acting, min(tokens, key=lambda id: distance(own, tokens[id]))


def measure(server):
    gm = server.client("gm")
    attacker, target = lay_out(gm)
    shared = {"type": "attack", "attacker": attacker, "dice": [{"purpose": "attack", "total": 7}]}
    kinds = {
        "attack": shared | {"attack": "1", "target": target},
        "grenade": shared | {"attack": "fragmentation", "hex": CENTER},
    }
    samples, events = {kind: [] for kind in kinds}, {kind: [] for kind in kinds}
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    headers = {
        "Authorization": gm.http.headers["Authorization"],
        "Content-Type": "application/json",
    }
    for _ in range(WARM_UP + SAMPLES):
        for kind, command in kinds.items():
            key, start = {"Idempotency-Key": uuid.uuid4().hex}, time.perf_counter()
            connection.request(
                "POST",
                f"/api/v1/campaigns/{gm.campaign}/commands",
                json.dumps(command),
                headers | key,
            )
            body = connection.getresponse().read()
            samples[kind].append((time.perf_counter() - start) * 1000)
            types = [each["type"] for each in json.loads(body)["events"]]
            assert types.count("caught") == COMBATANTS * (kind == "grenade")
            events[kind].append(len(types))
            gm.send("undo")
    return {kind: (samples[kind][WARM_UP:], statistics.median(events[kind])) for kind in kinds}


def main():
    with (
        tempfile.TemporaryDirectory() as data,
        Server(Path(data), "--demo", FLESHWOUND_RATE_LIMIT="600/s") as server,
    ):
        found = measure(server)
    for kind, (samples, events) in found.items():
        cuts = statistics.quantiles(samples, n=20)
        print(f"{kind:24} p50 {cuts[9]:5.1f} ms   p95 {cuts[18]:5.1f} ms   {events:.0f} events")
    ratio = statistics.median(found["grenade"][0]) / statistics.median(found["attack"][0])
    verdict = "met" if ratio <= TARGET else "MISSED"
    print(f"{'grenade / attack':24} {ratio:.2f}×   target {TARGET}×   {verdict}")
    return ratio <= TARGET


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
