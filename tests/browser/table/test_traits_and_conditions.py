from playwright.sync_api import expect

from tests.browser.conftest import (
    PHONE,
    audit,
    fighter,
    look,
    pass_the_turn_to,
    press,
    region,
    taps,
)

SHADE = """Shade
ST 12; DX 14; IQ 9; HT 12; HP 30; DR 2
Claw (13): 1d cut.
Traits: Combat Reflexes; Insubstantiality; Regrowth; Zorbling (Only at dusk)."""


def test_the_gm_reads_edits_and_switches_traits_and_places_a_condition(sit, demo_server):
    api = demo_server.client("gm")
    api.upload(SHADE.encode())
    shade = api.ids()["Shade"]
    api.send("join_encounter", characters=[shade])
    gm, player = sit("gm", PHONE), sit("player1", PHONE)
    table, dialog = gm.url.rstrip("/"), gm.get_by_role("dialog")

    gm.goto(f"{table}/characters/{shade}?new")
    expect(gm.get_by_text("2 automated, 1 left to the GM, 1 not recognized")).to_be_visible()
    unknown = gm.get_by_role("list", name="Not recognized").get_by_role("link")
    assert "/traits?name=Zorbling" in unknown.get_attribute("href")
    press(gm, "Edit traits")
    dialog.get_by_label("Name 5").fill("Damage Resistance")
    dialog.get_by_label("Level 5").fill("6")
    press(dialog, "Details 5")
    dialog.get_by_label("Modifiers").fill("Limited (Fire)")
    look(gm, "trait-details")
    press(dialog, "Save")
    expect(gm.get_by_role("row", name="Torso")).to_contain_text("2 (8 vs fire)")

    press(gm, "Place a condition")
    taps(gm)
    press(dialog, "Retching")
    expect(dialog).to_contain_text("-5")
    dialog.get_by_label("Secret from players").first.press("Space")
    look(gm, "condition")
    audit(gm, "condition")
    press(dialog, "Place Retching")
    expect(dialog).to_be_hidden()
    expect(region(gm, "Effects").get_by_role("listitem")).to_contain_text("secret")
    assert taps(gm) == 3, "Two, and the one that makes it secret."

    press(gm, "Place a condition")
    dialog.get_by_label("Start from").select_option("Drowsy")
    dialog.get_by_label("DX", exact=True).fill("-1")
    press(dialog, "Place the effect")
    expect(dialog).to_be_hidden()
    expect(region(gm, "Effects")).to_contain_text("Drowsy")
    drowsy = api.get("state")["characters"][str(shade)]["effects"][-1]["effect"]
    assert (drowsy["dx"], drowsy["entry"], drowsy["sources"]) == (-1, "drowsy", ["sleep"])
    assert drowsy["elements"]
    look(gm, "traits-on-a-sheet", full_page=True)
    audit(gm, "traits")

    gm.get_by_role("link", name="To the table").click()
    pass_the_turn_to(api, shade)
    expect(region(gm, "Reminders")).to_contain_text("Zorbling")
    expect(region(gm, "Log").get_by_role("note")).to_contain_text("Only at dusk")
    press(gm, "Insubstantiality")
    expect(gm.get_by_role("button", name="Insubstantiality", pressed=True)).to_be_visible()
    look(gm, "reminders", full_page=True)
    audit(gm, "reminders")

    api.send("say", text="Boo")
    expect(region(player, "Log")).to_contain_text("Boo")
    expect(fighter(player, "Shade")).to_contain_text("Drowsy")
    for secret in ("Zorbling", "Insubstantiality", "Retching", "Reminder"):
        expect(player.locator("body")).not_to_contain_text(secret)
