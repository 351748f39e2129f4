from playwright.sync_api import expect

from tests.browser.conftest import PHONE, look, press, region, unfold
from tests.browser.doings import file_of
from tests.support.files import gcs


def opened(page, name):
    row = region(page, "Gear").get_by_role("listitem", name=name, exact=True)
    row.get_by_role("button").first.click()
    return row


def test_a_player_handles_her_gear_and_the_gm_adds_to_it(sit, demo_server):
    demo_server.client("gm").send("end_encounter")
    ana = sit("player1", PHONE)
    ana.get_by_role("link", name="Characters").click()
    file = file_of("isolde.gcs", gcs.saved(gcs.caster()))
    ana.locator("input[type=file]").first.set_input_files(file)
    gear = region(ana, "Gear")
    expect(gear).to_contain_text("Medium encumbrance: 60 lb")
    press(opened(ana, "Mail Shirt"), "Drop")
    expect(gear).to_contain_text("Light encumbrance: 44 lb")
    potions = opened(ana, "Healing Potion")
    look(ana, "gear-phone")
    press(potions, "Hand over")
    look(ana, "gear-hand-over")
    press(ana.get_by_role("dialog"), "Hand over")
    expect(potions).to_contain_text("2 × Healing Potion")

    gm = sit("gm")
    gm.goto(ana.url)
    press(region(gm, "Gear"), "Add an item")
    dialog = gm.get_by_role("dialog")
    dialog.get_by_label("Name").fill("Breastplate")
    dialog.get_by_label("Pounds each").fill("18")
    unfold(dialog, "Armor or shield")
    dialog.get_by_label("DR", exact=True).fill("5")
    dialog.get_by_label("Torso").check()
    look(gm, "gear-add")
    press(dialog, "Save")
    press(opened(ana, "Breastplate"), "Equip")
    worn = region(gm, "Gear").get_by_role("list", name="Equipped")
    expect(worn.get_by_role("listitem", name="Breastplate")).to_contain_text("DR 5")
    press(opened(gm, "Breastplate"), "Edit")
    dialog.get_by_label("Notes").fill("Dented")
    press(region(ana, "Gear").get_by_role("listitem", name="Breastplate"), "Drop")
    expect(worn.get_by_role("listitem", name="Breastplate")).to_be_hidden()
    press(dialog, "Save")
    expect(region(gm, "Gear")).to_contain_text("Dented")
    expect(worn.get_by_role("listitem", name="Breastplate")).to_be_hidden()
    opened(gm, "Broadsword")
    look(gm, "gear-desk", full_page=True)
