from playwright.sync_api import expect

from tests.browser.conftest import DESK, PHONE, fighter, look, press, region


def test_a_player_taps_and_the_gm_types(sit):
    player, gm = sit("player1", PHONE), sit("gm")
    box, log = player.get_by_role("combobox", name="Chat"), region(player, "Log")
    box.fill("[")
    player.get_by_role("option", name="[P:").tap()
    look(player, "typed-phone-suggestions")
    player.get_by_role("option", name="Broadsword").first.tap()
    expect(box).to_be_focused()
    box.press("Enter")
    expect(log).to_contain_text("rolls Parry (")
    for line in ("/explosion 8d[3d] 0 2 4", "/hp -3", "[12 cut @Neck]", "/help"):
        box.fill(line)
        box.press("Enter")
    expect(player.get_by_role("dialog")).to_contain_text("/explosion 8d[3d] 0 2 4")
    look(player, "typed-phone-help")
    press(player, "Close")
    expect(log).to_contain_text("At 4 yd: blast")
    expect(log).not_to_contain_text("/help")
    expect(player.get_by_role("button", name="Apply")).to_have_count(0)

    expect(region(gm, "Request")).to_contain_text("-3 HP")
    # Beside a map the log is this short. The suggestions must not scroll the box away.
    gm.set_viewport_size({"width": 1440, "height": 380})
    box = gm.get_by_role("combobox", name="Chat")
    box.fill("/")
    expect(gm.get_by_role("option", name="/roll")).to_be_in_viewport()
    expect(box).to_be_in_viewport(ratio=0.9)
    gm.set_viewport_size(DESK["viewport"])
    press(gm, "Allow it")
    expect(region(player, "Request")).to_be_hidden()
    player.get_by_role("combobox", name="Chat").fill("/fp -9")
    press(player, "Send")
    expect(region(gm, "Request")).to_contain_text("-9 FP")
    region(player, "Request").scroll_into_view_if_needed()
    look(player, "typed-phone-request")
    press(player, "Withdraw")
    expect(region(gm, "Request")).to_be_hidden()
    fighter(gm, "Goblin 1").click()
    press(region(gm, "Log"), "Apply")
    expect(region(gm, "Log").get_by_role("article").first).to_contain_text("in the neck")

    box.fill("/sta")
    expect(box).to_have_attribute("aria-expanded", "true")
    for key in ("Tab", "Tab", "ArrowDown", "ArrowDown"):
        box.press(key)
    look(gm, "typed-desk")
    box.press("Enter")
    expect(box).to_have_value("/status on crouching")
    box.press("Enter")
    expect(region(gm, "Roster")).to_contain_text("crouching", ignore_case=True)
    box.press("ArrowUp")
    expect(box).to_have_value("/status on crouching")
