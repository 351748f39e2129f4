from playwright.sync_api import expect

from tests.browser.conftest import PHONE, fighter, look, press, region, unfold
from tests.support.fight import stats, typed
from tests.support.spells import teach


def test_the_gm_is_warned_springs_an_ambush_and_a_mage_helps_a_friend(sit, demo_server):
    api, own = demo_server.client("gm"), demo_server.client("player1")
    api.send("end_encounter")
    for id in api.ids().values():
        api.send("remove_character", character=id)
    own.send("add_character", stats=stats("Odile", dx=14))
    api.send("add_character", stats=stats("Piers"), kind="pc")
    api.send("add_character", stats=stats("Ghoul"))
    odile, piers = api.ids()["Odile"], api.ids()["Piers"]
    api.send(**teach(odile))
    fire = {"name": "On fire", "harm": "3 burn", "seconds": 4, "ignores_dr": True}
    api.send("add_effect", effect=fire, characters=[piers])
    gm, player = sit("gm"), sit("player1", PHONE)

    expect(region(gm, "Time")).to_contain_text("Piers is at 10 HP, in danger from “On fire”.")
    region(gm, "Time").scroll_into_view_if_needed()
    look(gm, "in-danger")
    press(gm, "Pass the time")
    expect(region(gm, "Log")).to_contain_text("Time stops for Piers")

    unfold(gm, "Surprise")
    gm.get_by_label("Ghoul is surprised").check()
    gm.get_by_label("The surprise is total").check()
    look(gm, "ambush")
    press(gm, "Start encounter")
    expect(region(gm, "Log")).to_contain_text("Ghoul is frozen in surprise")

    fighter(player, "Ghoul").click()
    unfold(player, "Spells")
    press(player, "Mend")
    expect(player.locator(".suggested", has_text="Cast Mend")).to_contain_text("on Piers")
    look(player, "phone-healing-a-friend")
    press(player, "Back")
    press(player, "Ember")
    unfold(player.get_by_role("region", name="Ember"), "More")
    player.get_by_label("Energy", exact=True).fill("6")
    expect(player.get_by_role("button", name="Cast Ember")).to_contain_text("with the first 3")
    look(player, "phone-large-missile")
    api.send("skip", character=piers)
    api.send("cast", character=odile, spell="Ember", energy=6, dice=typed(spell=9))
    player.get_by_role("button", name="Enlarge Ember to 6").scroll_into_view_if_needed()
    look(player, "phone-enlarge")
    press(player, "Enlarge Ember to 6")
    expect(region(gm, "Log")).to_contain_text("Odile enlarges Ember to 6 energy.")
    look(gm, "enlarged")
