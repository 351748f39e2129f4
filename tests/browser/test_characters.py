from playwright.sync_api import expect

from tests.browser.conftest import PHONE, fighter, look, press, region
from tests.browser.doings import file_of
from tests.support.files import formats


def open_characters(page):
    page.get_by_role("link", name="Characters").click()


def test_a_gm_imports_several_files_pastes_mooks_and_prepares_a_fight(sit, demo_server):
    demo_server.client("gm").send("end_encounter")
    gm = sit("gm")
    open_characters(gm)
    files = [
        file_of("a.gcs", formats.GCS_XML),
        file_of("b.gca5", formats.gca()),
        file_of("c.eqp", "<equipment_list/>"),
        file_of("d.txt", formats.MONSTER),
    ]
    gm.get_by_label("Upload NPCs").set_input_files(files)
    asked = gm.get_by_role("dialog", name="Look over d.txt")
    expect(asked).to_contain_text('Not understood: "lurking about"')
    press(asked, "Leave it out")
    dialog = gm.get_by_role("dialog", name="Imported 2 of 3")
    expect(dialog.get_by_role("alert")).to_contain_text("c.eqp: This XML file holds")
    dialog.locator("summary").last.click()
    expect(dialog).to_contain_text("Great Helm is not equipped")
    look(gm, "import-report")
    press(dialog, "Close")
    newt = "Newt\nST 4; DX 9; IQ 2; HT 9; DR 1 torso; slimy\nSpit (9): 1d acid, 4-yard cone"
    gm.get_by_label("Upload NPCs").set_input_files(file_of("e.txt", newt))
    expect(region(gm, "As it is read")).to_contain_text("1d cor, Range 4, a cone 4 yd wide")
    look(gm, "stat-block-file")
    press(gm.get_by_role("dialog"), "Import it")
    expect(gm.get_by_role("heading", name="Newt", level=1)).to_be_visible()
    open_characters(gm)

    press(gm, "Paste a stat block")
    gm.get_by_role("textbox", name="Stat block").fill(formats.MONSTER)
    expect(region(gm, "As it is read")).to_contain_text('Not understood: "lurking about"')
    gm.get_by_role("dialog").get_by_label("How many").fill("6")
    gm.get_by_label("Keep in the bestiary").check()
    look(gm, "stat-block")
    press(gm.get_by_role("dialog"), "Add")
    expect(gm.get_by_role("link", name="Fen Stalker 6")).to_be_visible()
    look(gm, "characters")

    gm.get_by_role("link", name="Bestiary").click()
    press(gm, "Paste a stat block")
    gm.get_by_role("textbox", name="Stat block").fill(formats.BEAST)
    press(gm.get_by_role("dialog"), "Keep in the bestiary")
    expect(gm.get_by_role("listitem", name="Crag Cat")).to_contain_text("Bite")
    press(gm, "Prepare one")
    dialog = gm.get_by_role("dialog")
    dialog.get_by_label("Name").fill("Night on the fen")
    dialog.get_by_label("Fen Stalker").fill("2")
    dialog.get_by_label("Moor hound").fill("1")
    look(gm, "prepare")
    press(dialog, "Save")
    expect(gm.get_by_text("2 × Fen Stalker, 1 × Moor hound")).to_be_visible()
    look(gm, "bestiary")
    press(gm, "Start Night on the fen")
    expect(fighter(gm, "Fen Stalker 8")).to_be_visible()


def test_a_player_makes_a_character_on_a_phone_and_later_brings_a_file(sit, demo_server):
    demo_server.client("gm").send("end_encounter")
    page = sit("player1", PHONE)
    dialog = page.get_by_role("dialog")
    open_characters(page)
    press(page, "New character")
    dialog.get_by_label("Name").fill("Wren")
    press(dialog, "Add")

    press(page, "Edit attributes")
    dialog.get_by_label("ST", exact=True).fill("13")
    look(page, "edit-attributes")
    press(dialog, "Save")
    expect(page.get_by_text("13/13").first).to_be_visible()

    press(page, "Add an attack")
    dialog.get_by_role("textbox", name="Weapon").fill("Flail")
    dialog.get_by_label("Damage").fill("sw+2 cr")
    press(dialog, "Add")
    expect(page.get_by_role("row", name="Flail")).to_contain_text("2d+1 cr")

    press(page, "Add an attack")
    dialog.get_by_role("textbox", name="Weapon").fill("Starfire")
    dialog.get_by_label("Damage").fill("3d burn")
    dialog.get_by_label("Kind").select_option("Power beam")
    press(dialog, "Add")
    expect(page.get_by_role("row", name="Starfire")).to_contain_text("beam")

    press(page, "Edit traits")
    dialog.get_by_label("Name 1").fill("Combat Reflexes")
    look(page, "edit-traits")
    press(dialog, "Save")
    expect(page.get_by_role("row", name="Flail")).to_contain_text("Parry 10")
    press(page, "Edit Flail")
    look(page, "edit-attack")
    press(dialog, "Close")

    page.get_by_label("Update from a file").set_input_files(file_of("zoe.gcs", formats.GCS_XML))
    expect(dialog).to_contain_text("DX 10 → 13")
    look(page, "reimport")
    press(dialog, "Update")
    expect(page.get_by_role("heading", name="Zoë Faraday")).to_be_visible()
    expect(page.locator("img.portrait")).to_have_js_property("naturalWidth", 60)
    expect(page.get_by_role("row", name="Flail")).to_be_visible()
    page.get_by_role("heading", name="Zoë Faraday").scroll_into_view_if_needed()
    look(page, "sheet-phone")


def test_a_dropped_file_is_imported_and_a_gm_on_a_phone_uses_the_bestiary(sit):
    desk = sit("gm")
    open_characters(desk)
    files = desk.evaluate_handle(
        """text => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([text], "zoe.gcs"));
            return transfer;
        }""",
        formats.GCS_XML,
    )
    desk.get_by_role("heading", name="The party").dispatch_event("drop", {"dataTransfer": files})
    press(desk.get_by_role("dialog", name="Imported 1 of 1"), "Close")
    desk.get_by_role("link", name="Zoë Faraday").click()
    press(desk, "Edit attributes")
    look(desk, "sheet-desk")

    phone = sit("gm", PHONE)
    open_characters(phone)
    look(phone, "characters-phone")
    phone.get_by_role("link", name="Bestiary").click()
    phone.get_by_label("Search").fill("ogre")
    press(phone.get_by_role("listitem", name="Hill ogre"), "Add")
    expect(phone.get_by_text("1 added to the NPCs")).to_be_visible()
    look(phone, "bestiary-phone")
