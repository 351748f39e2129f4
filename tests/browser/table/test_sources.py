from playwright.sync_api import expect

from tests.browser.conftest import PHONE, fighter, look, pass_the_turn_to, press, region, unfold
from tests.support.fight import stats, typed


def chip(within, group, name):
    return within.get_by_role("group", name=group).get_by_role("button", name=name, exact=True)


def test_a_gm_sets_sources_stomps_on_a_swarm_and_uses_techniques_in_the_dark(sit, demo_server):
    api = demo_server.client("gm")
    api.send("end_encounter")
    wolf = stats("Wolf", hp=60, traits=["Vulnerability (Silver x2)"])
    rats = stats("Rats", damage="1 cut", weapon={"name": "Bites", "hands": 0}, traits=["Swarm"])
    skills = ["Karate 14", "Jump Kick (Karate) 13", "Whirlwind Attack (Broadsword) 12"]
    hunter = stats("Hunter", damage="4 cut", dx=14, skills=skills, traits=["Night Vision 4"])
    for each in (hunter, wolf, rats):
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
    press(gm, "Edit Punch")
    unfold(gm, "follow-ups")
    gm.get_by_label("Start from").select_option("Daze")
    press(gm, "Add it")
    expect(gm.get_by_role("dialog")).to_have_count(0)
    expect(gm.get_by_role("row", name="Punch")).to_contain_text("+ Daze")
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

    gm.set_viewport_size(PHONE["viewport"])
    chip(gm.locator(".stage"), "This blow is", "Silver").click()
    expect(gm.locator("p.latest")).to_contain_text("Hunter's Sword hits Wolf: 12 injury.")
    look(gm, "phone-sources")

    pass_the_turn_to(api, hunter)
    fighter(gm, "Rats").click()
    gm.get_by_label("Stomp on it too").check()
    press(gm, "Sword")
    expect(region(gm, "Log")).to_contain_text("Rats loses 1 HP")

    pass_the_turn_to(api, hunter)
    press(gm, "Scene")
    gm.get_by_label("Start from").select_option("Darkness")
    gm.get_by_role("dialog").get_by_label("Name", exact=True).fill("Finsternis")
    press(gm, "Place the effect")
    fighter(gm, "Wolf").click()
    sword = region(gm, "Actions").get_by_role("button", name="Sword").first
    expect(sword).to_contain_text("+4 Night Vision")
    expect(gm.get_by_role("button", name="Jump Kick (Karate)")).to_contain_text("1d+1 cr")
    unfold(region(gm, "Actions"), "More")
    gm.get_by_label("Maneuver", exact=True).select_option("whirlwind")
    expect(sword).to_contain_text("+3 Whirlwind Attack (Broadsword)")
    look(gm, "phone-techniques", full_page=True)
    sword.click()
    expect(region(gm, "Log")).to_contain_text("Whirlwind Attack")
