"""From an empty server to a wound, with a GM at a desk and a player on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import (
    PHONE,
    enter_credentials,
    fighter,
    key_in,
    look,
    press,
    region,
    unfold,
)
from tests.browser.doings import upload_character
from tests.support.files import gcs
from tests.support.server import SeededServer

INES = "Inês Coração-de-Leão"


@pytest.fixture
def server(tmp_path):
    with SeededServer(tmp_path / "data") as server:
        yield server


def found_campaign(visit, server):
    gm = visit(re.search(r"http\S+/setup/\S+", server.output)[0])
    enter_credentials(gm, "narrator", "Create account")
    gm.get_by_label("Campaign name").fill("The Salt Road")
    look(gm, "campaigns")
    press(gm, "Create campaign")
    expect(gm.get_by_text("Between fights")).to_be_visible()
    look(gm, "empty-table")
    gm.get_by_role("link", name="invite your players").click()
    press(gm, "Create link")
    link = gm.get_by_label("Player link").input_value()
    look(gm, "members")
    gm.get_by_role("link", name="Rules").click()
    expect(gm.get_by_label("Real dice")).not_to_be_checked()
    look(gm, "rules")
    return gm, link


def join(visit, link):
    player = visit(link, PHONE)
    expect(player.get_by_text("Join The Salt Road")).to_be_visible()
    look(player, "phone-join")
    enter_credentials(player, "wanderer", "Create account and join")
    expect(player.get_by_text("Bring your character")).to_be_visible()
    look(player, "phone-lobby")
    return player


def add_bandit(gm):
    press(gm, "Add foes")
    numbers = {"Name": "Bandit", "HP": "17", "DR": "1", "Toughness": "1", "Weapon 1": "Cudgel"}
    for label, value in numbers.items():
        gm.get_by_role("dialog").locator("input").and_(gm.get_by_label(label, exact=True)).fill(
            value
        )
    gm.get_by_label("Damage").first.fill("2d+2 cr")
    look(gm, "quick-npc")
    press(gm.get_by_role("dialog"), "Add")
    gm.get_by_role("link", name="Characters").click()
    gm.get_by_role("link", name="Bandit").click()
    # Played by hand, with real dice, so that every roll of the story is known.
    gm.get_by_label("Answer automatically").click()
    expect(gm.get_by_label("Answer automatically")).not_to_be_checked()
    gm.get_by_label("Use real dice").click()
    expect(gm.get_by_label("Use real dice")).to_be_checked()
    gm.get_by_role("link", name="To the table").click()


def test_a_group_plays_a_fight_through_an_undo_and_a_crash(visit, server):
    gm, link = found_campaign(visit, server)
    player = join(visit, link)
    upload_character(player, gcs.saved()[:900])
    expect(player.get_by_role("alert")).to_contain_text("cut short")
    upload_character(player, gcs.saved())
    expect(player.get_by_role("row", name="Broadsword Swung")).to_contain_text("Parry 12")
    expect(player.get_by_role("row", name="Torso")).to_contain_text("4 (2 vs cr, flexible)")
    expect(player.get_by_label("Use real dice")).to_be_disabled()
    gm.get_by_role("link", name="Characters").click()
    gm.get_by_label("Played by").select_option(label="The GM")
    expect(player.get_by_label("Use real dice")).to_have_count(0)
    gm.get_by_label("Played by").select_option(label="wanderer")
    expect(player.get_by_text("The GM can allow them")).to_be_visible()
    gm.get_by_role("link", name=INES).click()
    gm.get_by_label("Use real dice").click()
    expect(player.get_by_label("Use real dice")).to_be_checked()
    gm.get_by_role("link", name="To the table").click()
    look(player, "phone-character")
    player.get_by_role("link", name="To the table").click()

    add_bandit(gm)
    expect(fighter(player, "Bandit")).to_have_count(0)
    look(gm, "new-encounter")
    press(gm, "Start encounter")
    expect(player.get_by_text("Your turn", exact=True)).to_be_visible()

    fighter(player, "Bandit").click()
    expect(player.get_by_role("button", name="Broadsword (Swung)")).to_contain_text("15")
    look(player, "phone-attack")
    press(player, "Broadsword (Swung)")
    expect(region(player, "Prompt")).to_be_visible()
    look(player, "phone-keypad")
    key_in(player, "rolls to hit", 15)
    press(region(gm, "Prompt"), "Dodge")
    key_in(gm, "rolls to defend", 13)
    key_in(player, "rolls 1d+3 cut", 6)

    # 9 basic is halved to 4 against DR 2; 2 cutting is 3, and doubled Toughness takes 2.
    told = f"{INES}'s Broadsword (Swung) grazes Bandit"
    gm_card, player_card = (
        page.get_by_role("article").filter(has_text=told) for page in (gm, player)
    )
    expect(gm_card).to_contain_text(f"{told}: 1 injury.")
    expect(player_card).to_contain_text(f"{told}: a minor wound.")
    expect(fighter(gm, "Bandit")).to_contain_text("HP 16/17")
    expect(fighter(player, "Bandit")).to_have_text("Banditwounded")
    for card in (gm_card, player_card):
        card.locator("summary").click()
        expect(card.get_by_role("row", name="real dice 15")).to_be_visible()
    expect(gm_card.get_by_role("row", name="DR 1 × 2 for the graze")).to_be_visible()
    expect(player_card).not_to_contain_text("DR")
    look(gm, "graze")
    look(player, "phone-graze")

    press(gm, "Undo")
    expect(gm.get_by_role("dialog")).to_contain_text(told)
    look(gm, "undo")
    press(gm, "Undo it")
    expect(player_card).to_contain_text("Undone")
    expect(fighter(player, "Bandit")).not_to_contain_text("wounded")
    expect(fighter(gm, "Bandit")).to_contain_text("HP 17/17")
    expect(player.get_by_text("Your turn", exact=True)).to_be_visible()

    unfold(region(player, "Actions"), "More")
    press(player, "Do Nothing")
    expect(gm.get_by_text("Bandit’s turn")).to_be_visible()
    fighter(gm, INES).click()
    press(gm, "Cudgel")
    key_in(gm, "rolls to hit", 9)
    expect(region(player, "Prompt")).to_contain_text("Block with Medium Shield")
    look(player, "phone-defense")
    look(gm, "waiting")

    server.kill()
    for page in (gm, player):
        expect(page.get_by_text("Reconnecting…")).to_be_visible()
    server.start()
    for page in (gm, player):
        expect(page.get_by_text("Live", exact=True)).to_be_visible()

    player.get_by_label("Retreat").check()
    expect(player.get_by_role("button", name="Dodge")).to_contain_text("+3 Retreat")
    press(player, "Dodge")
    key_in(player, "rolls to defend", 16)
    key_in(gm, "rolls 2d+2 cr", 10)
    expect(region(player, "Prompt")).to_contain_text("8 injury, a major wound")
    key_in(player, "stay on their feet", 14)
    for page in (gm, player):
        card = page.get_by_role("article").filter(has_text="Bandit's Cudgel")
        expect(card).to_have_count(1)
        expect(card).to_contain_text(f"hits {INES}: 8 injury, a major wound.")
        expect(card).to_contain_text("stunned and on the ground")
    expect(region(player, "Your character")).to_contain_text("HP 5/13")
    look(player, "phone-stunned")
    gm.get_by_role("link", name="Characters").click()
    look(gm, "characters")
    gm.get_by_role("link", name=INES).click()
    gm.get_by_role("img", name="Wounded: Torso").scroll_into_view_if_needed()
    look(gm, "character")


def test_a_real_file_becomes_the_players_character(visit, server, samples):
    player = join(visit, found_campaign(visit, server)[1])
    upload_character(player, (samples / "sheets/gcs-json-v5-split-dr.gcs").read_bytes())
    expect(player.get_by_role("heading", name="Rudolf Vautour")).to_be_visible()
    expect(player.get_by_role("row", name="Shortsword Swung")).to_contain_text("2d cut")
    look(player, "phone-real-file")
