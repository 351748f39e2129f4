"""Work is not lost, and what goes wrong is said where it can be seen."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE, look, press
from tests.support.server import PASSWORD, eventually


def test_a_gms_forms_keep_his_work_and_say_what_is_wrong(sit, demo_server):
    gm, api = sit("gm"), demo_server.client("gm")
    gm.get_by_role("link", name="Rules").click()
    held = []
    gm.route("**/commands", lambda route: held.append(route), times=1)  # a slow link
    gm.locator("#graze").get_by_role("checkbox", checked=False).first.wait_for()
    switches = gm.locator("#graze").get_by_role("checkbox", checked=False).element_handles()[:2]
    for switch in switches:
        switch.click()
    eventually(lambda: gm.title() and held)[0].continue_()
    eventually(lambda: all(switch.is_checked() for switch in switches))

    gm.get_by_role("link", name="Characters").click()
    press(gm, "Quick NPC")
    dialog, weapon = gm.get_by_role("dialog"), gm.get_by_role("group", name="Weapon 2")
    dialog.get_by_label("Name", exact=True).fill("Ogre")
    for label, text in {"Weapon 2": "Club", "Skill": "99999", "Damage": "2d frog"}.items():
        weapon.get_by_label(label, exact=True).fill(text)
    press(dialog, "Add")
    expect(weapon.get_by_role("alert")).to_contain_text("Skill: It must be at most")
    look(gm, "form-refused")
    weapon.get_by_label("Skill").fill("12")
    press(dialog, "Add")
    expect(weapon.get_by_label("Damage")).to_have_attribute("aria-invalid", "true")
    gm.keyboard.press("Escape")
    look(gm, "form-unsaved")
    press(dialog, "Keep editing")
    weapon.get_by_label("Damage").fill("2d cr")
    press(dialog, "Add")
    eventually(lambda: "Ogre" in api.ids())

    gm.get_by_role("link", name="gm", exact=True).click()
    for outcome, other in (("status", "alert"), ("alert", "status")):
        gm.get_by_label("Current password").fill(PASSWORD)
        gm.get_by_label("New password").fill(f"not {PASSWORD}")
        press(gm, "Change password")
        expect(gm.get_by_role(outcome)).to_contain_text("password")
        expect(gm.get_by_role(other)).to_have_count(0)
    look(gm, "password-refused")


def test_a_phone_shows_the_gms_no_and_large_text_with_nothing_covered(sit, demo_server):
    player, api = sit("player1", PHONE), demo_server.client("gm")
    ids = api.ids()
    maren = ids["Maren the Shieldmaid"]
    api.send("end_turn")
    aim = {
        "type": "maneuver",
        "character": maren,
        "maneuver": "evaluate",
        "target": ids["Toll Troll"],
    }
    request = demo_server.client("player1").send("ask_gm", command=aim)["seq"]
    expect(player.get_by_text("You have asked the GM")).to_be_visible()
    api.send("override", request=request, granted=False)
    toast = player.get_by_role("alert")
    expect(toast).to_contain_text("The GM says no to this: Evaluate, Toll Troll.")
    expect(toast).to_be_in_viewport(ratio=1)
    look(player, "phone-refused")

    player.get_by_role("link", name="Characters").click()
    player.get_by_role("link", name="Maren").click()
    press(toast, "OK")
    expect(player.get_by_text("Broadsword").first).to_be_visible()
    player.evaluate("document.documentElement.style.fontSize = '200%'")
    look(player, "phone-large-text", full_page=True)
