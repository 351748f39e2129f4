from playwright.sync_api import expect

from tests.browser.conftest import DESK, PHONE, fighter, look, region, unfold
from tests.support.fight import stats, typed


def test_the_odds_before_each_roll_and_in_the_calculator(sit, demo_server):
    api, own = demo_server.client("gm"), demo_server.client("player1")
    api.send("end_encounter")
    api.send("add_character", stats=stats("Orc", 12, "2d+1 cut", dx=12))
    own.send("add_character", stats=stats("Mira", 12, dr=4))
    orc, mira = (api.ids()[name] for name in ("Orc", "Mira"))
    api.send("start_encounter", characters=[orc, mira])
    api.send("set_rules", rules={"graze": {"tip_slash": True}})
    page = sit("player1", PHONE)

    api.send("attack", attacker=orc, target=mira, attack="1", dice=typed(attack=9))
    parry = region(page, "Prompt").get_by_role("button", name="Parry with Sword")
    expect(parry).to_contain_text("26%")
    page.get_by_label("Retreat").check()
    expect(parry).to_contain_text("38%")
    look(page, "phone-defense-odds")
    api.send("cancel", prompt=api.get("state")["prompts"][0]["id"])
    fighter(page, "Orc").click()
    sword = page.get_by_role("button", name="Sword 2d cut")
    expect(sword).to_contain_text("74%")
    expect(sword).not_to_contain_text("injury")
    api.send("set_options", open_numbers=True)
    expect(sword).to_contain_text("Past Parry 9: 40% solid, 16% graze, mean injury 4.8")
    look(page, "phone-attack-odds")

    page.get_by_role("link", name="Rules").click()
    page.get_by_role("link", name="The exact odds").click()
    expect(region(page, "Rules")).to_contain_text("1 change")
    attack = region(page, "An attack")
    page.get_by_label("DR", exact=True).fill("4")
    expect(attack.get_by_role("figure", name="These rules")).to_contain_text("Mean injury 2.34")
    expect(attack.get_by_role("figure", name="No grazing")).to_contain_text("Mean injury 2.76")
    expect(region(page, "A beam contest")).to_contain_text("Quick, 35 against 34")
    look(page, "phone-odds", full_page=True)
    page.reload()
    page.set_viewport_size(DESK["viewport"])
    unfold(page, "More about the target")
    expect(attack).to_contain_text("Mean injury 2.34")
    look(page, "odds", full_page=True)
    page.get_by_label("Damage", exact=True).fill("2d+ cut")
    expect(attack.get_by_role("alert")).to_contain_text("Cannot read")
