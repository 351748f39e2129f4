from playwright.sync_api import expect

from tests.browser.conftest import PHONE, fighter, look, press, region
from tests.support.fight import stats


def test_the_gm_poisons_and_burns_and_the_party_sees_to_it(sit, demo_server):
    api, own = demo_server.client("gm"), demo_server.client("player1")
    api.send("end_encounter")
    for id in api.ids().values():
        api.send("remove_character", character=id)
    own.send("add_character", stats=stats("Odile", hp=12, skills=["Physician 13"]))
    odile = api.ids()["Odile"]
    gm, player = sit("gm"), sit("player1", PHONE)

    press(gm, "Scene")
    press(gm, "Hazards")
    dialog = gm.get_by_role("dialog", name="Hazards")
    dialog.get_by_label("Odile").check()
    dialog.get_by_label("Yards").fill("6")
    expect(dialog).to_contain_text("Takes 3d cr.")
    look(gm, "hazard-fall")
    dialog.get_by_label("Hazard", exact=True).select_option("poison")
    expect(dialog).to_contain_text("Takes hold after 1 hour. Resists on 8 or less")
    look(gm, "hazard-poison")
    dialog.get_by_label("Which").select_option("own")
    dialog.get_by_label("Name").fill("Nightshade")
    dialog.get_by_label("How it gets in").select_option("swallowed")
    dialog.get_by_label("Damage").fill("1d tox")
    dialog.get_by_label("Delay", exact=True).fill("20")
    look(gm, "hazard-own-poison")
    press(dialog, "Apply")
    expect(fighter(player, "Odile")).to_contain_text("Nightshade")
    expect(region(gm, "Time")).to_contain_text("in danger from “Nightshade”")
    expect(region(gm, "Time").get_by_label("Physician")).to_contain_text("Odile (Physician 13)")
    region(gm, "Time").scroll_into_view_if_needed()
    look(gm, "physician")
    look(player, "phone-poisoned")
    player.get_by_role("button", name="Induce vomiting").click()
    expect(region(gm, "Log")).to_contain_text("Odile spends 10 seconds")

    api.send("start_encounter", characters=[odile])
    api.send("burn", characters=[odile], flames="ablaze")
    expect(player.get_by_role("button", name="Put out the fire")).to_be_visible()
    look(player, "phone-on-fire")
    player.get_by_role("button", name="Put out the fire").click()
    expect(region(gm, "Log")).to_contain_text("Odile rolls on the ground")
    look(gm, "on-fire")
