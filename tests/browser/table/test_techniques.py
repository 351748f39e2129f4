from playwright.sync_api import expect

from tests.browser.conftest import PHONE, fighter, look, press, region, unfold
from tests.support.fight import stats


def test_a_martial_artist_fights_in_the_dark(sit, demo_server):
    api, own = demo_server.client("gm"), demo_server.client("player1")
    api.send("end_encounter")
    skills = ["Karate 14", "Jump Kick (Karate) 13", "Whirlwind Attack (Broadsword) 12"]
    own.send("add_character", stats=stats("Odile", dx=14, skills=skills, traits=["Night Vision 4"]))
    api.send("add_character", stats=stats("Ghoul"))
    api.send("start_encounter", characters=[api.ids()["Odile"], api.ids()["Ghoul"]])
    gm, player = sit("gm"), sit("player1", PHONE)

    press(gm, "Scene")
    gm.get_by_label("Start from").select_option("Darkness")
    press(gm, "Place the effect")
    fighter(player, "Ghoul").click()
    sword = player.get_by_role("button", name="Sword").first
    expect(sword).to_contain_text("+4 Night Vision")
    expect(player.get_by_role("button", name="Jump Kick (Karate)")).to_contain_text("1d+1 cr")
    unfold(player, "Options")
    player.get_by_label("Maneuver", exact=True).select_option("whirlwind")
    expect(sword).to_contain_text("+3 Whirlwind Attack (Broadsword)")
    look(player, "phone-techniques", full_page=True)
    sword.click()
    expect(region(gm, "Log")).to_contain_text("Whirlwind Attack")
