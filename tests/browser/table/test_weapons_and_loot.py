from playwright.sync_api import expect

from tests.browser.conftest import PHONE, look, pass_the_turn_to, press, region
from tests.browser.table.test_map import MAREN, TROLL, small_map, tap


def test_a_sack_is_picked_up_from_its_hex_and_a_bow_is_made_by_its_name(sit, demo_server):
    api = demo_server.client("gm")
    ids = small_map(api, **{TROLL: [4, 5]})
    api.send("add_item", character=ids[TROLL], name="Sack of tolls", state="dropped")
    api.send("place_tokens", tokens=[{"character": ids[TROLL], "hex": [4, 3]}])
    api.send("set_weapon", character=ids[TROLL], attack="1", state="dropped")
    pass_the_turn_to(api, ids[MAREN])
    gm, player = sit("gm"), sit("player1", PHONE)
    sack = player.locator(".lying", has_text="Sack of tolls")
    expect(sack).to_be_visible()
    tap(player, [4, 5])
    expect(player.get_by_text("Sack of tolls lies here.")).to_be_visible()
    look(player, "lying-hex")
    player.get_by_role("button", name="Pick up Sack of tolls", exact=True).click()
    expect(sack).to_have_count(0)
    expect(region(gm, "Log")).to_contain_text("picks up Sack of tolls")

    gm.get_by_role("link", name="Characters").click()
    press(gm, "Quick NPC")
    dialog = gm.get_by_role("dialog")
    dialog.get_by_label("Name", exact=True).fill("Wat")
    weapon = dialog.get_by_role("group", name="Weapon 1")
    weapon.get_by_label("Damage").fill("1d imp")
    dialog.get_by_label("Block").fill("10")
    dialog.get_by_role("button", name="Add", exact=True).click()
    expect(weapon.get_by_label("Weapon 1")).to_be_focused()
    weapon.get_by_label("Weapon 1").fill("Longbow")
    dialog.get_by_role("button", name="Add", exact=True).click()
    gm.get_by_role("link", name="Wat").click()
    expect(region(gm, "Gear")).to_contain_text("Longbow takes two hands")
