"""A GM binds a name and makes a spell, and a player sets it up his own way and goes back."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE, audit, look, press, region, unfold
from tests.support.fight import stats


def test_a_gm_makes_a_spell_and_a_player_sets_it_up(sit, demo_server):
    api, own = demo_server.client("gm"), demo_server.client("player1")
    api.send("end_encounter")
    druid = own.send("add_character", stats=stats("Druid"))["seq"]
    spells = [{"name": name, "level": 14} for name in ("Cure Wounds", "Thorn Dart")]
    own.send("edit_sheet", character=druid, spells=spells)

    def dart():
        return own.get("casting", character=druid, spell="Thorn Dart")["use"]

    gm, pages = sit("gm"), f"{demo_server.url}/campaigns/{api.campaign}"
    gm.goto(f"{pages}/spells")
    dialog = gm.get_by_role("dialog")
    press(gm.get_by_role("listitem", name="Cure Wounds"), "Bind")
    dialog.get_by_label("Find it").fill("major")
    press(dialog, "Major Healing")
    press(dialog, "Bind it")
    expect(region(gm, "Bound names")).to_contain_text("Restores 2 HP")

    press(gm.get_by_role("listitem", name="Thorn Dart"), "Make it")
    dialog.get_by_label("Copy a known spell").select_option("Lightning")
    damage = dialog.get_by_label("Damage", exact=True).first
    damage.fill("prickly")
    expect(damage).to_have_attribute("aria-invalid", "true")
    damage.fill("1d imp/point")
    unfold(dialog, "Lasting effect")
    press(dialog, "Add something else")
    press(dialog, "A floor or a cap")
    expect(region(dialog, "What it will do")).to_contain_text("Move: at most 3")
    look(gm, "spell-form")
    audit(gm, "spell-form")
    press(dialog, "Save the spell")
    expect(region(gm, "Your own spells")).to_contain_text("1d imp")
    look(gm, "spells-page")
    made = dart()
    assert made["attack"]["conducted"]

    player = sit("player1", PHONE)
    player.goto(f"{pages}/characters/{druid}")
    press(player, "Thorn Dart")
    press(player, "Set up")
    player.get_by_label("Resisted by").select_option("ht")
    expect(region(player, "What it will do")).to_contain_text("HT resists")
    look(player, "phone-spell-form")
    press(player, "Save")
    expect(region(player, "What it will do")).to_be_hidden()
    assert dart() == made | {"resisted_by": "ht"}
    press(player, "Set up")
    press(player, "Go back to the usual spell")
    press(player, "Drop it")
    expect(region(player, "What it will do")).to_be_hidden()
    assert dart() == made
