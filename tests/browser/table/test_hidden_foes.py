from itertools import product

from playwright.sync_api import expect

from tests.browser.conftest import PHONE, fighter, look, press
from tests.support.fight import stats


def test_the_gm_lays_an_ambush_edits_one_of_it_and_reveals_the_evening(sit, demo_server):
    api = demo_server.client("gm")
    api.send("end_encounter")
    api.send("add_character", stats=stats("Ghoul"), count=2)
    ids = api.ids()
    maren, troll = ids["Maren the Shieldmaid"], ids["Toll Troll"]
    api.send("set_map", columns=12, rows=12)
    api.send("paint_map", brush="fog", hexes=list(product(range(12), range(3))))
    dragon = {"character": troll, "hex": [2, 1], "length": 3, "girth": 1}
    api.send("place_tokens", tokens=[dragon, {"character": ids["Ghoul 2"], "hex": [6, 0]}])
    fire = {"yards": 2, "lingers": {"name": "Fire", "seconds": 60, "harm": "1d burn"}}
    api.send("set_off", area=fire, hex=[9, 2])
    gm, player = sit("gm"), sit("player1", PHONE)

    expect(gm.get_by_role("checkbox", name="Toll Troll", exact=True)).to_be_checked()
    expect(gm.get_by_role("checkbox", name="Ghoul 2", exact=True)).not_to_be_checked()
    gm.get_by_role("checkbox", name="Ghoul 1", exact=True).check()
    look(gm, "ambush-lobby", full_page=True)
    press(gm, "Start encounter")
    expect(fighter(gm, "Ghoul 1")).to_contain_text("unseen until placed")
    press(gm, "Edit map")
    gm.get_by_label("Place it hidden").check()
    press(gm, "Line up the fighters")
    expect(fighter(gm, "Ghoul 1")).to_contain_text("hidden")
    look(gm, "ambush-lined-up")
    api.send("collide", target=maren, other=ids["Ghoul 1"], speed=1)
    expect(player.locator("body")).to_contain_text("Someone hits Maren")
    expect(player.locator("body")).not_to_contain_text("Ghoul")
    look(player, "ambush-phone")

    session = api.get("state")["session"]["id"]
    api.send("close_session")
    for revealed, who in ((True, "Ghoul 1"), (False, "Someone")):
        api.send("reveal_session", session=session, revealed=revealed)
        expect(player.locator("body")).to_contain_text(f"{who} hits Maren")

    press(gm, "Adjust Ghoul 1")
    look(gm, "ambush-adjust")
    gm.get_by_role("dialog").get_by_label("Hidden from the players").click()
    expect(player.locator('.token[data-name="Ghoul 1"]')).to_be_attached()

    gm.goto(f"{gm.url.rstrip('/')}/characters/{ids['Ghoul 1']}")
    gm.get_by_label("Edit only Ghoul 1").check()
    look(gm, "one-mook")
    press(gm, "Edit attributes")
    gm.get_by_role("dialog").get_by_label("ST", exact=True).fill("13")
    press(gm.get_by_role("dialog"), "Save")
    expect(gm.get_by_text("/13").first).to_be_visible()
    assert api.get(f"characters/{ids['Ghoul 2']}/sheet")["st"] == 10
