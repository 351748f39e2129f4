"""axe-core on every route. FLESHWOUND_TEST_AXE=all adds every screen of the other tests."""

import re

from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.conftest import PHONE, audit, enter_credentials, region
from tests.support.fight import typed
from tests.support.server import ROOT

# A route, and what shows that it has been drawn.
OUTSIDE = {
    "/": "text=Trouble at the Toll Bridge",
    "/account": "text=Create token",
    "/blast": "tbody tr",
    "/odds": ".recharts-wrapper",
    "/join/:token": "text=You are already in",
    "/reset/:token": "text=Choose a new password",
}
IN_A_CAMPAIGN = {
    "/": "[aria-label=Roster] .fighter",
    "/characters": "text=Quick NPC",
    "/characters/bestiary": "h1:text('Bestiary')",
    "/characters/:id": "text=Broadsword",
    "/rules": "text=Real dice",
    "/spells": "text=Make a spell",
    "/traits": "text=Make a trait",
    "/members": "text=player2",
    "/review": "text=The Rime Warden",
    "/review/replay": ".transport",
    "/review/stats": ".recharts-wrapper",
    "/review/search": "article",
    "/review/cards/:seq": "article",
    "/simulations": "text=Raiders on the jetty",
    "/simulations/new": "text=Save as a file",
}
ONE_BY_ONE = {"/setup/:token", "/campaigns/:id", "/as/:member", "/screen"}
# These need a worker, which test_simulations.py has.
WITH_A_WORKER = {"/simulations/:id", "/simulations/:id/fights/:fight"}

PLANT = """() => {
  const [button, text] = ["button", "p"].map((tag) => document.createElement(tag));
  Object.assign(text, { textContent: "Lost in the dark" }).style.color = "#222";
  document.querySelector("main").append(button, text);
}"""


def test_every_route_is_listed():
    source = "".join(each.read_text() for each in (ROOT / "frontend/src").rglob("*.tsx"))
    routes = set(re.findall(r'(?:<Route\s+path=|useRoute\()"([^"*]+)"', source))
    assert routes == {*OUTSIDE, *IN_A_CAMPAIGN, *ONE_BY_ONE, *WITH_A_WORKER}


def test_no_page_has_a_serious_fault_in_either_theme(visit, sit, demo_server):
    api, home = demo_server.client("gm"), demo_server.url
    campaign, ids = f"/campaigns/{api.campaign}", api.ids()
    maren, fight = ids["Maren the Shieldmaid"], api.get("journal")["encounters"][0]["id"]
    blow = {"attacker": ids["Goblin 1"], "target": maren, "attack": "1", "dice": typed(attack=9)}
    values = {
        ":id": maren,
        ":token": api.http.post(f"{campaign}/invitations", json={}).json()["token"],
        ":seq": api.send("attack", **blow)["events"][0]["seq"],
    }

    def check(page, name, drawn):
        expect(page.locator(drawn).first, name).to_be_visible()
        audit(page, name)

    def tour(page, routes, base=""):
        for route, drawn in routes.items():
            path = re.sub(r":\w+", lambda name: str(values[name[0]]), route)
            query = f"?encounter={fight}" if route.startswith("/review/") else ""
            # By way of an empty page, so that what is found is not left from the last.
            for step in ("/nowhere", path + query):
                page.evaluate("(url) => history.pushState(null, '', url)", base + step)
            check(page, base + route, drawn)

    page = visit(home, PHONE)
    check(page, "login", "text=Username")
    page.evaluate(PLANT)
    found = {fault.split(":")[0] for fault in serious_faults(page)}
    assert found == {"button-name, light", "color-contrast, dark"}

    page.goto(f"{home}/join/{values[':token']}")
    check(page, "a newcomer's invitation", "text=Join Trouble")
    page.goto(home + re.search(r"/setup/\S+", demo_server.output)[0])
    check(page, "setup", "text=Create account")
    enter_credentials(page, "keeper", "Create account")
    expect(page.get_by_role("heading", name="Campaigns")).to_be_visible()
    page.goto(f"{home}/admin/")
    check(page, "admin", "#content-main")
    for link in [each.get_attribute("href") for each in page.locator("#content-main th a").all()]:
        page.goto(home + link)
        check(page, link, "#changelist")
        if (first := page.locator("#result_list tbody th a").first).count():
            page.goto(home + first.get_attribute("href"))
            check(page, f"the first of {link}", "#content-main")
    with page.expect_response("**/schema*", timeout=60_000):
        page.goto(f"{home}/api/v1/docs")
    check(page, "API docs", "text=/commands")

    check(sit("player1", PHONE), "a player's prompt", ".prompt .choice")

    gm = sit("gm")
    tour(gm, IN_A_CAMPAIGN, campaign)
    tour(gm, OUTSIDE)
    gm.goto(f"{home}{campaign}/as/2")
    expect(region(gm, "Viewing as")).to_contain_text("player1")
    check(gm, "view as", ".prompt .choice")
    gm.goto(f"{home}{campaign}/screen")
    check(gm, "TV", "article")
