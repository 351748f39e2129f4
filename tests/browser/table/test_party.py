import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE, fighter, key_in, look, press, region, unfold
from tests.browser.doings import undo, upload_character
from tests.support.fight import stats
from tests.support.files import gcs

INES, BREN = "Inês Coração-de-Leão", "Bren"


def newest(page):
    return page.get_by_role("log").locator(".card").first


@pytest.fixture
def party(sit, demo_server):
    """The GM at a desk and a player on a phone. The only characters are two from files."""
    api = demo_server.client("gm")
    api.send("end_encounter")
    for id in api.ids().values():
        api.send("remove_character", character=id)
    second = gcs.character() | {"profile": {"name": BREN}}
    demo_server.client("player2").upload(gcs.saved(second))
    gm, player = sit("gm"), sit("player1", PHONE)
    upload_character(player, gcs.saved())
    expect(fighter(gm, INES)).to_be_visible()
    return gm, player, api


def test_an_evening_between_fights(party):
    """The scenes share a server, which takes longer to start than they do to play."""
    gm, player, api = party
    table = gm.url
    a_blind_roll_reaches_only_the_gm_and_a_week_heals_the_party(gm, player, api)
    gm.goto(table)
    for id in api.ids().values():
        api.send("adjust", character=id, hp=2)
    a_tap_an_asked_roll_an_award_a_held_roll_and_a_flesh_wound(gm, player, api)


def a_blind_roll_reaches_only_the_gm_and_a_week_heals_the_party(gm, player, api):
    table, frames = gm.url, []
    player.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    player.goto(table)
    expect(fighter(player, BREN)).to_be_visible()

    press(gm, "Ask for a roll")
    gm.get_by_label("Reason").fill("An ambush")
    gm.get_by_label("Seen by").select_option("blind")
    look(gm, "ask")
    press(gm, "Roll it blind")
    expect(newest(gm)).to_contain_text("The GM calls for Perception, rolled blind: An ambush.")
    rows = newest(gm).get_by_role("listitem")
    expect(rows).to_have_text([re.compile(f"{name} .* against 10") for name in (BREN, INES)])
    results, rolled = rows.all_text_contents(), api.get("state")["seq"]
    look(gm, "blind-card")
    undo(gm)
    expect(newest(player)).to_contain_text("gm used Undo.")
    expect(gm.locator(".card.undone").first).to_contain_text("An ambush")
    assert '"hidden"' in "".join(frames)
    assert not re.search("An ambush|check_made|checks_called", "".join(frames))

    for id in api.ids().values():
        api.send("adjust", character=id, hp=-2, fp=-9)
    expect(fighter(player, INES)).to_contain_text("HP 11/13")
    hurt = api.get("state")["seq"]
    gm.get_by_label("Unit").select_option(label="weeks")
    press(gm, "Pass the time")
    expect(newest(player)).to_contain_text("Time passes: 7 days of rest.")
    expect(newest(player)).to_contain_text(f"{INES} regains 2 HP and 9 FP from rest.")
    expect(region(player, "Roster").get_by_text("HP 13/13")).to_have_count(2)
    healed = api.get("state")["seq"]
    unfold(newest(gm), "Time passes")
    expect(newest(gm).get_by_role("row", name="Healing").nth(3)).to_be_visible()
    look(gm, "week")
    undo(gm)
    expect(region(player, "Roster").get_by_text("HP 11/13")).to_have_count(2)

    for page in (gm, player):
        page.goto(f"{table.rstrip('/')}/review/replay?undone=true&at={hurt}")
        expect(fighter(page, INES)).to_contain_text("HP 11/13")
        press(page, "Next exchange")
        expect(page).to_have_url(re.compile(rf"at={healed}\b"))
        expect(region(page, "Now")).to_contain_text("The GM went on to undo this.")
        expect(region(page, "Now")).to_contain_text("Time passes: 7 days of rest.")
        expect(region(page, "Roster").get_by_text("HP 13/13")).to_have_count(2)
    expect(player.get_by_text("An ambush")).to_have_count(0)
    gm.goto(f"{table.rstrip('/')}/review/replay?undone=true&at={rolled}")
    expect(region(gm, "Now").get_by_role("listitem")).to_have_text(results)


def a_tap_an_asked_roll_an_award_a_held_roll_and_a_flesh_wound(gm, player, api):
    ines, dialog = api.ids()[INES], player.get_by_role("dialog")
    api.send("set_options", real_dice=True)
    api.send("set_rules", rules={"graze": {"flesh_wounds": True}})
    player.goto(f"{gm.url.rstrip('/')}/characters/{ines}")
    press(player, "Edit traits")
    dialog.get_by_placeholder("Add one").last.fill("Bad Temper")
    dialog.get_by_label(re.compile("^Self-control")).nth(-2).fill("9")
    look(player, "traits")
    press(dialog, "Save")
    press(player, "Bad Temper (9)")
    press(dialog, "Roll Bad Temper")
    expect(dialog).to_contain_text(re.compile(r"rolls Bad Temper: \d+ against 9"))
    press(dialog, "Close")
    look(player, "sheet", full_page=True)
    player.get_by_label("Use real dice").click()
    press(player, "all other rolls")
    press(dialog, "Lower")
    expect(dialog.get_by_role("button", name="Broadsword 15, −1").first).to_be_visible()
    look(player, "checks")
    dialog.get_by_label("Find a roll").fill("broad")
    press(region(dialog, "Skills"), "Broadsword")
    look(player, "checks-dice")
    key_in(dialog, "rolls Broadsword", 12)
    expect(dialog).to_contain_text("12 against 14, a success by 2")
    press(dialog, "Close")

    player.get_by_role("link", name="To the table").click()
    press(gm, "Ask for a roll")
    gm.get_by_role("dialog").get_by_label(BREN).uncheck()
    press(gm, "Fright Check")
    press(gm, "Ask for it")
    expect(region(player, "Prompt")).to_contain_text("The GM calls for Fright Check.")
    look(player, "asked")
    key_in(player, "Fright Check", 14)
    expect(newest(gm)).to_contain_text(re.compile("failure by 3.*on the Fright Check Table"))

    press(gm, "Award points or loot")
    press(gm, "Raise")
    gm.get_by_label("Loot 1").fill("Silver")
    gm.get_by_label("How many 1").fill("40")
    gm.get_by_label("Reason").fill("The ferry")
    look(gm, "award")
    press(gm, "Award it")
    expect(region(player, "Awards")).to_contain_text(f"{INES} 1")
    look(player, "lobby", full_page=True)

    orc = api.send("add_character", stats=stats("Orc", damage="12 cr", dx=20))["seq"]
    api.send("start_encounter", characters=[orc, ines])
    press(gm, "Hold NPC rolls")
    expect(newest(player)).to_contain_text("their rolls wait for the GM")
    api.send("attack", attacker=orc, target=ines, attack="1")
    expect(region(gm, "Prompt")).to_contain_text(re.compile(r"Held: Orc rolls to hit\. \d+"))
    expect(player.get_by_text("Waiting for the GM")).to_be_visible()
    expect(region(player, "Prompt")).to_have_count(0)
    look(gm, "held")
    gm.set_viewport_size(PHONE["viewport"])
    look(gm, "held-phone")
    press(gm, "Change the dice")
    key_in(gm, "Held", 10)
    press(player, "No defense")
    expect(fighter(player, INES)).not_to_contain_text("HP 13/13")
    player.get_by_role("button", name="flesh wound…").first.click()
    press(dialog, "1 character point (has 1)")
    expect(fighter(player, INES)).to_contain_text("HP 12/13")
    api.send("end_encounter")
    press(player, "Ledger")
    expect(dialog.get_by_role("listitem").first).to_contain_text("−1 point")
    expect(dialog).to_contain_text(f"{INES}: +1 point, 40 × Silver")
    look(player, "ledger")
