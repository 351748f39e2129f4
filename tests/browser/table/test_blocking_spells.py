from playwright.sync_api import expect

from tests.browser.conftest import PHONE, fighter, look, region, unfold
from tests.support.fight import stats, typed
from tests.support.files import gcs


def test_a_wizard_blinks_away_and_answers_with_a_jet(sit, demo_server):
    api, own = demo_server.client("gm"), demo_server.client("player1")
    api.send("end_encounter")
    document = gcs.caster("Ysolde", reserve=0)
    document["spells"] = [
        gcs.spell("Blink", 15, "Blocking", "2"),
        gcs.spell("Iron Arm", 14, "Blocking"),
        gcs.spell("Deflect Missile", 14, "Blocking"),
        gcs.spell("Flame Jet", 14, cost="1-3", duration="1 sec", maintenance_cost="Same"),
    ]
    own.upload(gcs.saved(document))
    api.send("add_character", stats=stats("Wight", hp=30))
    ysolde, wight = api.ids()["Ysolde"], api.ids()["Wight"]
    api.send("start_encounter", characters=[ysolde, wight])
    api.send("set_map", columns=12, rows=12)
    places = [
        {"character": ysolde, "hex": (5, 5)},
        {"character": wight, "hex": (5, 4), "facing": 3},
    ]
    api.send("place_tokens", tokens=places)
    api.send("cast", character=ysolde, spell="Flame Jet", energy=3, dice=typed(spell=10))
    api.send("attack", attacker=wight, target=ysolde, attack="1", dice=typed(attack=10))

    player = sit("player1", PHONE)
    prompt = region(player, "Prompt")
    expect(prompt).to_contain_text("Iron Arm")
    expect(prompt).not_to_contain_text("Deflect Missile")
    unfold(player, "Where Blink goes")
    player.get_by_label("Go to").select_option(label="south, 2 yd")
    look(player, "phone-blocking-spells")
    api.send("set_control", character=ysolde, real_dice=True)
    prompt.get_by_role("button", name="Blink").first.click()
    expect(prompt).to_contain_text("to cast Blink")
    waiting = api.get("state")["prompts"][0]["id"]
    api.send("answer", prompt=waiting, dice=typed(spell=10))
    assert api.get("state")["characters"][str(ysolde)]["token"]["hex"] == [5, 7]
    fighter(player, "Wight").click()
    expect(player.locator(".suggested")).to_contain_text("Flame Jet (3-point)")
    look(player, "phone-jet")
