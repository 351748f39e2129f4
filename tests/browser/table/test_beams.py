from playwright.sync_api import expect

from tests.browser.conftest import PHONE, fighter, key_in, look, press, region, unfold
from tests.support.fight import stats, typed
from tests.support.supers import super_stats


def test_the_articles_regular_contest_with_a_restart_between_rounds_and_then_a_volley(
    sit, demo_server
):
    api, own = demo_server.client("gm"), demo_server.client("player1")
    api.send("end_encounter")
    alice = super_stats("Alice", "Flame", dx=12, weapon={"beam": False})
    api.send("add_character", stats=stats(**alice))
    own.send("add_character", stats=stats(**super_stats("Bob", "Frost")))
    ids = [api.ids()[name] for name in ("Alice", "Bob")]
    for id in ids:
        api.send("set_control", character=id, automatic=False, real_dice=True)
    gm, player = sit("gm"), sit("player1", PHONE)

    gm.get_by_role("link", name="Rules").click()
    gm.get_by_label("After a Power Parry").select_option("regular")
    expect(gm.get_by_label("After a Power Parry")).to_have_value("regular")
    gm.get_by_label("Partial damage").fill("0, half")
    press(gm, "Set partial damage")
    expect(gm.get_by_role("alert")).to_contain_text("Partial damage: It must be blank, or 2 to")
    look(gm, "beam-rules-refused")
    gm.get_by_label("Partial damage").fill("0, 0.5, 1")
    press(gm, "Set partial damage")
    look(gm, "beam-rules")
    gm.get_by_role("link", name="Characters").click()
    gm.get_by_role("link", name="Alice").click()
    press(gm, "Edit Flame")
    unfold(gm, "As a beam")
    gm.get_by_label("It is a beam").check()
    gm.get_by_label("Power", exact=True).fill("fire")
    look(gm, "beam-dialog")
    press(gm, "Save the beam")
    expect(gm.get_by_text("fire beam")).to_be_visible()
    gm.get_by_role("link", name="Table", exact=True).click()

    api.send("start_encounter", characters=ids)
    fighter(gm, "Bob").click()
    press(gm, "Flame 10d")
    key_in(gm, "rolls to hit", 10)
    expect(region(player, "Prompt")).to_contain_text("10d in a Regular Contest")
    look(player, "phone-power-parry")
    press(player, "Power Parry with Frost")
    key_in(player, "rolls to defend", 10)
    for number, (hers, his) in enumerate([(10, 10), (5, 9), (11, 5)], 1):
        key_in(gm, f"Alice rolls for round {number}", hers)
        if number == 2:
            expect(region(gm, "Contest")).to_contain_text("Wins 50.0%")
            expect(region(player, "Prompt")).not_to_contain_text("Wins")
            look(gm, "contest")
            look(player, "phone-contest")
            demo_server.kill()
            expect(player.get_by_text("Reconnecting…")).to_be_visible()
            demo_server.start()
            for page in (gm, player):
                expect(page.get_by_text("Live", exact=True)).to_be_visible()
        key_in(player, f"Bob rolls for round {number}", his)
    player.get_by_label("What 10d show").fill("43")
    press(player, "Enter")
    expect(region(gm, "Log")).to_contain_text(
        "Bob's Frost overpowers Alice's Flame: Alice takes 43"
    )
    expect(region(player, "Log")).to_contain_text("Alice takes a minor wound")
    assert api.get("state")["rules"]["beams"]["partial_damage"] == [0, 0.5, 1]

    press(gm, "Scene")
    unfold(gm, "A contest")
    first, second = (gm.get_by_role("group", name=f"{side} side") for side in ("First", "Second"))
    first.get_by_label("Who").select_option(label="Bob")
    first.get_by_label("Attribute or skill").fill("ST")
    second.get_by_label("Called").fill("The door")
    second.get_by_label("Score").fill("12")
    gm.get_by_label("Roll it all at once").check()
    look(gm, "call-contest")
    press(gm, "Call the contest")
    expect(region(player, "Log")).to_contain_text("A Quick Contest: ")

    api.send("set_rules", rules={"beams": {"mode": "volley"}})
    api.send("set_control", character=ids[1], automatic=True)
    api.send("end_turn")
    totals = {"attack": 10, "defense": 10, "power_parry": 40, "damage": 30}
    api.send("attack", attacker=ids[0], target=ids[1], attack="1", dice=typed(**totals))
    expect(region(player, "Volley")).to_contain_text("Bob is to return fire")
    look(player, "phone-volley")
    look(gm, "volley")
    expect(player.get_by_role("button", name="Return fire at Alice")).to_be_in_viewport()
    press(region(player, "Volley"), "Return fire at Alice")
    expect(region(player, "Actions")).to_have_count(0)
