from playwright.sync_api import expect

from tests.browser.conftest import PHONE, look, press, region, unfold
from tests.browser.doings import file_of
from tests.support.loot import EQUIPMENT


def opened(page, name):
    row = region(page, "Loot").get_by_role("listitem", name=name, exact=True).first
    row.get_by_role("button").first.click()
    return row


def test_the_party_loots_its_captives_and_shares_the_stash(sit, demo_server):
    gm, ana = sit("gm"), sit("player1", PHONE)
    press(gm, "End fight")
    dialog = gm.get_by_role("dialog")
    unfold(dialog, "Captured or searched")
    for box in dialog.get_by_role("checkbox").all():
        box.check()
    look(gm, "loot-captives")
    press(dialog, "End it")

    press(gm, "Add from a file")
    dialog.locator("input[type=file]").set_input_files(file_of("armory.eqp", EQUIPMENT))
    dialog.get_by_label("How many of Mail Shirt").fill("2")
    look(gm, "loot-file")
    press(dialog, "Add to the stash")
    expect(dialog).to_be_hidden()
    press(gm, "Add to the stash")
    dialog.get_by_label("Name").fill("Minor Healing Potion")
    look(gm, "loot-add")
    press(dialog, "Save")

    stash = ana.get_by_role("group", name="The stash")
    expect(stash).to_contain_text("32.5 lb · $420")
    mail = opened(ana, "Mail Shirt")
    look(ana, "loot-phone")
    look(gm, "loot-gm")
    press(mail, "Take all")
    expect(stash).to_contain_text("0.5 lb · $120")
    press(ana, "Leave it behind")
    expect(gm.get_by_role("group", name="Spoils")).to_be_hidden()
