"""What a GM tries first on a new `serve --demo`: the table, the admin and a simulation."""

import re

import httpx

from tests.support.server import PASSWORD, PLAIN, eventually, frames_until


def tour(server):
    gm = server.client("gm")
    _play(server, gm)
    _administer(server)
    id = gm.simulate(scenario=gm.get("scenario"), fights=200)
    eventually(lambda: gm.get(f"simulations/{id}")["status"] not in ("queued", "running"), 600)
    job = gm.get(f"simulations/{id}")
    assert (job["status"], job["played"]) == ("done", 200), job


def _play(server, gm):
    page = server.get(f"/campaigns/{gm.campaign}").raise_for_status().text
    script = server.get(re.search(r'src="(/static/app/assets/[^"]+)"', page)[1])
    assert "javascript" in script.raise_for_status().headers["Content-Type"]
    ids = gm.ids()
    with gm.socket() as socket:
        socket.recv(20)
        seq = gm.send("attack", attacker=ids["Goblin 1"], target=ids["Toll Troll"], attack="1")
        frames = frames_until(socket, seq["seq"])
    assert any("Hatchet" in card["title"] for each in frames for card in each.get("cards", ()))


def _administer(server):
    token = re.search(r"/setup/(\S+)", server.output)[1]
    with httpx.Client(base_url=server.url, timeout=30, **PLAIN) as browser:
        account = {"username": "keeper", "password": PASSWORD, "token": token}
        browser.post("/api/v1/auth/setup", json=account).raise_for_status()
        campaigns = browser.get("/admin/campaigns/campaign/").raise_for_status().text
        assert "Trouble at the Toll Bridge" in campaigns
        for sheet in re.findall(r'href="(/static/[^"]+\.css)"', campaigns):
            browser.get(sheet).raise_for_status()
