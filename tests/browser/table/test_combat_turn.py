"""The deeper steps of a turn, in the demo's fight. Maren is up first, then Tobble."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE, fighter, key_in, look, press, region, unfold
from tests.support.fight import typed

MAREN, TOBBLE, TROLL = "Maren the Shieldmaid", "Tobble Quickstring", "Toll Troll"


@pytest.fixture
def api(demo_server):
    """The GM. The players type their dice, so that the story is known."""
    client = demo_server.client("gm")
    for name in (MAREN, TOBBLE):
        client.send("set_control", character=client.ids()[name], real_dice=True)
    return client


def attack(api, attacker, target, **totals):
    ids = api.ids()
    api.send("attack", attacker=ids[attacker], target=ids[target], attack="1", dice=typed(**totals))


def told(page, text):
    expect(region(page, "Log")).to_contain_text(text)


def dialog(page):
    return page.get_by_role("dialog")


def test_after_an_all_out_attack_a_player_has_to_ask_for_a_parry(sit, api):
    gm, player = sit("gm"), sit("player1", PHONE)
    fighter(player, TROLL).click()
    unfold(region(player, "Actions"), "More")
    player.get_by_label("Maneuver", exact=True).select_option("all_out_double")
    unfold(player, "Extra Effort")
    player.get_by_label("Deceptive").fill("1")
    fighter(player, "Goblin 1").click()
    fighter(player, TROLL).click()
    expect(player.get_by_role("button", name="Broadsword")).to_contain_text("−2 Deceptive Attack")
    look(player, "phone-options")
    press(player, "Broadsword")
    key_in(player, "rolls to hit", 15)
    expect(region(player, "Actions")).to_contain_text("1 more attack")
    look(player, "phone-second-attack")
    press(player, "End turn")
    expect(player.get_by_text(f"{TOBBLE}’s turn")).to_be_visible()

    attack(api, TROLL, MAREN, attack=9)
    expect(region(player, "Prompt")).to_contain_text("No defense after an All-Out Attack")
    unfold(player, "Not allowed now")
    look(player, "phone-no-defense")
    press(player, "Parry with Broadsword")
    expect(region(gm, "Request")).to_contain_text(f"{MAREN} asks: Parry")
    look(gm, "request")
    press(gm, "Allow it")
    key_in(player, "rolls to defend", 8)
    told(player, f"{MAREN} parries {TROLL}'s Gatepost.")


def test_an_archer_shoots_uses_luck_and_reloads(sit, api):
    api.send("end_turn")
    player = sit("player2", PHONE)
    fighter(player, TROLL).click()
    player.get_by_label("Yards").fill("10")
    expect(player.get_by_role("button", name="Longbow 1d+1 imp")).to_contain_text("−4 at 10 yd")
    look(player, "phone-archer")
    press(player, "Longbow 1d+1 imp")
    key_in(player, "rolls to hit", 16)
    told(player, "misses Toll Troll")

    press(player, "Luck")
    player.get_by_label("First reroll").fill("14")
    player.get_by_label("Second reroll").fill("15")
    look(player, "phone-luck")
    press(player, f"Use {TOBBLE}’s Luck")
    told(player, "16 becomes 14")

    while api.get("state")["encounter"]["acting"] != api.ids()[TOBBLE]:
        api.send("end_turn")
    player.reload()
    expect(region(player, "Actions")).to_contain_text("Longbow is empty.")
    expect(player.get_by_label("Yards")).to_have_value("10")
    look(player, "phone-reload")
    player.get_by_label("Yards").fill("20")
    press(player, "Reload Longbow, 1 of 2")
    told(player, "is reloading Longbow")
    assert (
        20
        in api.get("state")["characters"][str(api.ids()[TOBBLE])]["controls"]["distances"].values()
    )


def test_a_wait_interrupts_and_a_grapple_is_followed_up(sit, api):
    player, ids = sit("player1"), api.ids()
    api.send("adjust", character=ids["Goblin 1"], add=["mentally_stunned"])
    unfold(region(player, "Actions"), "More")
    look(player, "maneuvers")
    press(player, "Wait act on")
    player.get_by_label("Until").fill("a goblin comes near")
    press(player, "Go ahead")
    expect(fighter(player, MAREN)).to_contain_text("until a goblin comes near")

    api.send("set_control", character=ids["Goblin 1"], automatic=False)
    attack(api, "Goblin 1", MAREN)
    expect(region(player, "Prompt")).to_contain_text("Goblin 1 is about to attack")
    look(player, "interrupt")
    press(player, "Grapple")
    key_in(player, "rolls to hit", 9)
    expect(player.get_by_text("Waiting for the GM")).to_be_visible()
    api.send("answer", prompt=api.get("state")["prompts"][-1]["id"], choice="none")
    expect(fighter(player, "Goblin 1")).to_contain_text("grappled")
    while api.get("state")["encounter"]["acting"] != ids[MAREN]:
        api.send("end_turn")
    expect(player.get_by_role("button", name="Take down Goblin 1")).to_contain_text("13")
    look(player, "holding")


def test_the_gm_sets_the_scene_and_the_order(sit, api):
    gm, player = sit("gm"), sit("player1", PHONE)
    press(gm, "Scene")
    gm.get_by_label("Start from").select_option("Darkness")
    look(gm, "scene")
    press(gm, "Place the effect")
    fighter(player, TROLL).click()
    expect(player.get_by_role("button", name="Broadsword")).to_contain_text("−5 Darkness")

    api.send("add_character", stats={"name": "Summoned wolf", "dx": 12, "ht": 12})
    press(gm, "Order")
    dialog(gm).get_by_label("Summoned wolf").check()
    gm.get_by_label("Hand them to").select_option("player1")
    look(gm, "order")
    press(gm, "Join the fight")
    tobble = dialog(gm).get_by_role("listitem", name=TOBBLE)
    tobble.get_by_label("Skip").click()
    expect(fighter(player, TOBBLE)).to_contain_text("skipped")
    press(player, "Move up to")
    expect(region(player, "Actions")).to_contain_text("Summoned wolf")
    look(player, "phone-summoned")
    press(gm, "Close")
    expect(region(gm, "Actions").get_by_role("heading")).to_have_text("Summoned wolf")
    fighter(gm, TROLL).click()
    unfold(region(gm, "Actions"), "More")
    look(gm, "options")


def test_wounds_are_tended_between_fights(sit, api):
    api.send("damage", target=api.ids()[MAREN], damage="8 cut")
    api.send("end_encounter")
    gm, player = sit("gm"), sit("player2", PHONE)
    expect(fighter(player, MAREN)).to_contain_text("bleeding")
    look(player, "phone-care")
    press(player, "First Aid")
    key_in(player, "rolls First Aid", 9)
    told(player, f"gives First Aid to {MAREN}")
    api.send("set_control", character=api.ids()[MAREN], real_dice=False)
    gm.get_by_label("How long").fill("90")
    gm.get_by_label("Unit").select_option("days")
    look(gm, "downtime")
    press(gm, "Pass the time")
    expect(fighter(player, MAREN)).to_contain_text("HP 13/13")


def test_the_sample_hit_follows_the_rules(sit):
    gm, player = sit("gm"), sit("player1", PHONE)
    for page in (gm, player):
        page.get_by_role("link", name="Rules").click()
        expect(region(page, "Sample hit")).to_contain_text("grazes Hero: 10 injury")
    gm.get_by_label("Tip slash").click()
    for page in (gm, player):
        expect(region(page, "Sample hit")).to_contain_text("grazes Hero: 6 injury")
    look(gm, "sample")
    look(player, "phone-sample")


def test_a_player_edits_his_armor_and_poisons_his_arrows(sit, api):
    api.send("end_encounter")
    player = sit("player2", PHONE)
    player.get_by_role("link", name="Characters").click()
    player.get_by_role("link", name=TOBBLE).click()
    press(player, "Edit armor")
    player.get_by_label("Torso").check()
    player.get_by_label("Edge Protection").fill("2")
    look(player, "phone-armor")
    press(player, "Save")
    expect(player.get_by_role("row", name="Vitals")).to_contain_text("1 (EP 2)")

    press(player, "Edit Longbow")
    look(player, "phone-edit-attack")
    unfold(player, "Poison, follow-ups")
    player.get_by_label("Name", exact=True).fill("Adder venom")
    player.get_by_label("Its damage").fill("1d tox")
    look(player, "phone-rider")
    press(player, "Add it")
    expect(player.get_by_role("row", name="Longbow")).to_contain_text("+ Adder venom")

    bow = player.get_by_role("listitem", name="Longbow")
    bow.get_by_label("Ammunition").select_option("bodkin")
    look(player, "phone-kit")
    press(bow, "Set")
    player.get_by_role("link", name="Table", exact=True).click()
    told(player, "bodkin")
