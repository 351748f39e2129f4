"""Maren is up first in the demo's fight."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE, fighter, key_in, look, press, region, unfold
from tests.support.fight import typed

MAREN, TROLL = "Maren the Shieldmaid", "Toll Troll"


def test_a_player_tries_to_disarm_and_her_shield_is_battered_and_mended(sit, demo_server):
    api = demo_server.client("gm")
    ids = api.ids()
    api.send("set_rules", rules={"arms": {"shield_damage": True}})
    api.send("set_control", character=ids[MAREN], real_dice=True)
    api.send("add_item", character=ids[MAREN], name="Round shield", db=2, state="equipped")
    player = sit("player1", PHONE)
    actions = region(player, "Actions")
    fighter(player, "Goblin 1").click()
    look(player, "phone-more-closed")
    unfold(actions, "More")
    unfold(actions, "Weapon or chink")
    player.get_by_label("Strike at the weapon").select_option("disarm")
    expect(player.get_by_role("button", name="Broadsword").first).to_contain_text("−2 to disarm")
    expect(actions.locator("summary", has_text="More")).to_contain_text("To disarm")
    look(player, "phone-more", full_page=True)
    player.get_by_role("button", name="Broadsword").first.click()
    key_in(player, "rolls to hit", 15)
    expect(region(player, "Log")).to_contain_text("To disarm")

    blow = {"attacker": ids[TROLL], "target": ids[MAREN], "attack": "1"}
    api.send("attack", **blow, dice=typed(attack=8))
    block = region(player, "Prompt").get_by_role("button", name="Block")
    score = int(block.locator(".score").inner_text())
    block.click()
    key_in(player, "rolls to defend", score - 1)
    expect(region(player, "Log")).to_contain_text("The shield takes the blow")

    api.send("end_encounter")
    player.goto(f"{player.url.rstrip('/')}/characters/{ids[MAREN]}")
    shield = region(player, "Gear").get_by_role("listitem").filter(has_text=" of 40 HP")
    shield.get_by_role("button").first.click()
    look(player, "phone-mend", full_page=True)
    press(shield, "Mend")
    expect(shield).to_contain_text("40 of 40 HP")
