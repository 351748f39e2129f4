from playwright.sync_api import expect

from tests.browser.conftest import (
    PHONE,
    fighter,
    look,
    pass_the_turn_to,
    press,
    region,
    rig_the_next_attack,
    taps,
    unfold,
)
from tests.support.server import PASSWORD, eventually


def say(page, line):
    page.get_by_label("Chat").fill(line)
    press(page, "Send")


def attacks(client):
    return [each for each in client.events() if each["type"] == "attack_declared"]


def test_a_double_tap_attacks_once_and_one_tap_repeats_it(sit, demo_server):
    player, gm = sit("player1", PHONE, color_scheme="dark"), demo_server.client("gm")
    troll = gm.ids()["Toll Troll"]
    gm.send("adjust", character=troll, hp=100, toughness=100)  # so that he stays up
    taps(player)
    fighter(player, "Toll Troll").click()
    look(player, "dark-phone")
    blows = player.get_by_role("article").filter(has_text="Broadsword").filter(has_text="Troll")
    region(player, "Actions").get_by_role("button", name="Broadsword").dblclick()
    expect(blows).to_have_count(1)
    expect(player.get_by_role("alert")).to_have_count(0)
    assert len(attacks(gm)) == 1
    assert taps(player) == 3, "The count must show the tap that was one too many."

    while gm.get("state")["encounter"]["round"] < 2:
        gm.send("end_turn")
    press(region(player, "Actions"), "Broadsword")
    expect(blows).to_have_count(2)
    assert (taps(player), gm.get("state")["prompts"]) == (1, [])
    assert [each["data"]["target"] for each in attacks(gm)] == [troll, troll]


def test_an_exchange_takes_three_taps_and_its_prompt_finds_the_player_anywhere(sit, demo_server):
    gm, player, api = sit("gm"), sit("player1", PHONE), demo_server.client("gm")
    player.get_by_role("link", name="Characters").click()
    ids, dice = api.ids(), [{"purpose": "attack", "total": 9}]
    api.send("adjust", character=ids["Maren the Shieldmaid"], toughness=100)  # so no HT roll is due
    fighters = {"attacker": ids["Goblin 1"], "target": ids["Maren the Shieldmaid"]}
    api.send("attack", attack="1", dice=dice, **fighters)
    expect(region(player, "Prompt")).to_contain_text("Hatchet is about to hit")
    look(player, "phone-elsewhere")
    expect(region(gm, "Prompt")).to_be_hidden()
    gm.get_by_text("Answer for Maren").click()
    look(gm, "answer-for")
    press(gm, "Cancel the exchange")
    expect(region(player, "Prompt")).to_be_hidden()
    expect(gm.get_by_role("article").filter(has_text="Hatchet")).to_contain_text("Cut short")

    pass_the_turn_to(api, ids["Toll Troll"])
    expect(region(gm, "Actions").get_by_role("heading")).to_have_text("Toll Troll")
    rig_the_next_attack(gm, 9)
    taps(gm, player)
    fighter(gm, "Maren").click()
    press(region(gm, "Actions"), "Gatepost")
    press(region(player, "Prompt"), "Dodge")
    expect(region(player, "Prompt")).to_be_hidden()
    assert "defense_rolled" in [each["type"] for each in api.events()]
    assert (taps(gm, player), api.get("state")["prompts"]) == (3, [])


def test_whispers_and_blind_rolls_reach_only_whom_they_should(sit):
    gm, first, second = sit("gm", color_scheme="dark"), sit("player1"), sit("player2", PHONE)
    for line in ("/w gm I pocket the toll", "/blind 100d", "/r 2d+1000", "<b>Charge!</b>"):
        say(first, line)
    for page in (gm, first, second):
        expect(region(page, "Log")).to_contain_text("<b>Charge!</b>")
        expect(region(page, "Log")).to_contain_text("2d+1000: 10")
    expect(region(gm, "Log")).to_contain_text("I pocket the toll")
    expect(region(gm, "Log")).to_contain_text("100d: ")
    expect(region(first, "Log")).to_contain_text("100d, rolled blind")
    expect(region(second, "Log")).not_to_contain_text("pocket")
    expect(region(second, "Log")).not_to_contain_text("100d")
    say(first, "/r 3d frog")
    expect(first.get_by_role("alert")).to_contain_text('Cannot read "frog"')
    expect(first.get_by_label("Chat")).to_have_value("/r 3d frog")
    fighter(gm, "Goblin 1").click()
    look(gm, "dark-desk")
    look(first, "player-desk")


def test_the_gm_adjusts_and_deals_damage_from_a_phone(sit):
    gm = sit("gm", PHONE)
    look(gm, "phone-gm")
    press(gm, "Adjust Toll Troll")
    look(gm, "phone-adjust")
    gm.get_by_label("HP of 18").fill("15")
    gm.get_by_label("Posture", exact=True).select_option("kneeling")
    press(gm, "Apply")
    expect(fighter(gm, "Toll Troll")).to_contain_text("HP 15/18")
    expect(fighter(gm, "Toll Troll")).to_contain_text("kneeling")
    press(gm, "Adjust Toll Troll")
    unfold(gm, "Damage")
    gm.get_by_role("textbox", name="Damage").fill("9 cr")
    gm.get_by_label("Cause", exact=True).fill("a falling beam")
    press(gm, "Deal damage")
    expect(region(gm, "Log")).to_contain_text("A falling beam hits Toll Troll: 4 injury.")
    press(gm, "Order")
    look(gm, "phone-order")
    press(gm, "End fight")
    press(gm, "End it")
    expect(fighter(gm, "Goblin")).to_have_count(0)
    expect(fighter(gm, "Toll Troll")).to_contain_text("HP 11/18")


def test_a_command_whose_answer_is_lost_is_sent_again_and_counts_once(sit, demo_server):
    player, tries = sit("player1"), []

    def lose_the_first_answer(route):
        tries.append(route.fetch())
        route.fulfill(response=tries[-1]) if len(tries) > 1 else route.abort()

    player.route("**/commands", lose_the_first_answer)
    say(player, "Only once")
    for _ in range(200):
        if len(tries) < 2:
            player.wait_for_timeout(100)
    assert len(tries) == 2
    events = demo_server.client("gm").events()
    assert [each["data"]["text"] for each in events if each["type"] == "said"] == ["Only once"]


def test_earlier_cards_load_on_request(sit, demo_server):
    client = demo_server.client("gm")
    for number in range(45):
        client.send("say", text=f"line {number}.")
    page = sit("player1")
    expect(page.get_by_text("line 0.")).to_have_count(0)
    press(page, "Show earlier")
    expect(page.get_by_text("line 0.")).to_have_count(1)


def test_a_removed_player_is_shown_out(sit, demo_server):
    player, gm = sit("player1"), sit("gm")
    gm.get_by_role("link", name="Members").click()
    press(gm.get_by_role("listitem").filter(has_text="player1"), "Remove")
    press(gm, "Take them out")
    expect(player.get_by_role("alert")).to_have_text("There is no such campaign.")


def test_a_token_made_on_the_account_page_works_until_revoked(visit, demo_server):
    page = visit(f"{demo_server.url}/account", PHONE, "player1")
    page.get_by_label("Token name").fill("dice bot")
    page.get_by_label("Your password").fill(PASSWORD)
    press(page, "Create token")
    headers = {"Authorization": f"Bearer {page.get_by_label('Your new token').input_value()}"}
    expect(page.get_by_role("progressbar", name="You")).to_be_visible()
    look(page, "phone-account")

    def status():
        return page.request.get(f"{demo_server.url}/api/v1/campaigns", headers=headers).status

    assert status() == 200
    press(page, "Revoke")
    eventually(lambda: status() == 401)
    press(page, "Log out")
    expect(page.get_by_role("heading", name="Log in")).to_be_visible()
    look(page, "phone-login")


def test_in_a_crowd_picking_a_target_brings_the_attacks_into_view(sit, demo_server):
    gm = demo_server.client("gm")
    gm.send("end_encounter")
    gm.send("add_character", stats={"name": "Rat"}, count=20)
    gm.send("start_encounter", characters=list(gm.ids().values()))
    player = sit("player1", PHONE)
    expect(region(player, "Actions")).not_to_be_in_viewport()
    fighter(player, "Toll Troll").click()
    expect(player.get_by_role("button", name="Broadsword")).to_be_in_viewport(ratio=1)
    look(player, "phone-crowd")
