from playwright.sync_api import expect

from tests.browser.conftest import PHONE, fighter, look, pass_the_turn_to, press, region, unfold
from tests.support.fight import stats, typed


def chip(within, group, name):
    return within.get_by_role("group", name=group).get_by_role("button", name=name, exact=True)


def test_a_gm_sets_a_source_before_a_blow_while_it_waits_and_after(sit, demo_server):
    api = demo_server.client("gm")
    api.send("end_encounter")
    wolf = stats("Wolf", hp=60, traits=["Vulnerability (Silver x2)"])
    rats = stats("Rats", damage="1 cut", weapon={"name": "Bites", "hands": 0}, traits=["Swarm"])
    for each in (stats("Hunter", damage="4 cut", dx=14), wolf, rats):
        api.send("add_character", stats=each)
    hunter, wolf, rats = (api.ids()[name] for name in ("Hunter", "Wolf", "Rats"))
    api.send("set_control", character=wolf, automatic=False)
    gm = sit("gm")

    gm.get_by_role("link", name="Characters").click()
    gm.get_by_role("link", name="Hunter").click()
    press(gm, "Edit Sword")
    unfold(gm, "Sources and special rules")
    chip(gm, "Source", "Magic").first.click()
    gm.get_by_label("Uses a day").fill("3")
    look(gm, "special-rules")
    press(gm, "Keep these")
    expect(gm.get_by_role("dialog")).to_have_count(0)
    gm.get_by_role("link", name="Table", exact=True).click()

    api.send("start_encounter", characters=[hunter, wolf, rats])
    fighter(gm, "Wolf").click()
    chip(gm, "Source", "Holy").click()
    expect(gm.get_by_role("button", name="Sword")).to_contain_text("magic · holy · 3 of 3 left")
    look(gm, "sources-before")
    api.send("attack", attacker=hunter, target=wolf, attack="1", dice=typed(attack=10))
    silver = chip(region(gm, "Prompt"), "This blow is", "Silver")
    silver.click()
    expect(silver).to_have_attribute("aria-pressed", "true")
    look(gm, "sources-waiting")
    press(region(gm, "Prompt"), "No defense")
    expect(region(gm, "Log")).to_contain_text("Hunter's Sword hits Wolf: 12 injury.")

    look(gm, "sources-landed")
    chip(region(gm, "Log"), "This blow is", "Silver").click()
    expect(region(gm, "Log")).to_contain_text("Hunter's Sword hits Wolf: 6 injury.")

    pass_the_turn_to(api, hunter)
    phone = sit("gm", PHONE)
    fighter(phone, "Rats").click()
    phone.get_by_label("Stomp on it too").check()
    look(phone, "phone-swarm", full_page=True)
    press(phone, "Sword")
    expect(region(phone, "Log")).to_contain_text("Rats loses 1 HP")
    look(phone, "phone-swarm-hit", full_page=True)
