from playwright.sync_api import expect

from tests.browser.conftest import PHONE, fighter, look, press, region, taps, unfold
from tests.browser.table.test_map import tap
from tests.support.fight import stats

KNOWN = (
    "Armor", "Awaken", "Bravery", "Create Fire", "Create Food", "Deflect Missile", "Detect Magic",
    "Lend Energy", "Light", "Major Healing", "Minor Healing", "Purify Water", "Recover Energy",
    "Shield", "Sleep", "Stop Bleeding",
)  # fmt: skip


def test_a_cleric_casts_on_a_friend_in_three_taps_and_places_an_area(sit, demo_server):
    api = demo_server.client("gm")
    api.send("end_encounter")
    demo_server.client("player1").send("add_character", stats=stats("Odo", dx=18, fp=14))
    for name in ("Piers", "Tam"):
        demo_server.client("player2").send("add_character", stats=stats(name))
    api.send("add_character", stats=stats("Ghoul"))
    odo, piers, tam, ghoul = (api.ids()[name] for name in ("Odo", "Piers", "Tam", "Ghoul"))
    book = [{"name": name, "level": 16} for name in KNOWN]
    api.send("edit_sheet", character=odo, spells=book, traits=[{"name": "Power Investiture"}])
    api.send("adjust", character=piers, hp=-5)
    api.send("adjust", character=tam, hp=-2)
    gm, player = sit("gm"), sit("player1", PHONE)

    def casts_in_three(spell, subject, does):
        press(player, spell)
        button = player.get_by_role("button", name=f"Cast {spell} on {subject}")
        expect(button).to_contain_text(does)
        expect(player.get_by_role("heading", name=spell)).to_be_in_viewport()
        look(player, f"phone-{spell}")
        button.click()
        expect(region(gm, "Log")).to_contain_text(f"{spell} (")
        assert taps(player) == 3

    taps(player)
    press(region(player, "Your sheet").locator(".row", has_text="Odo"), "Spells")
    expect(player.get_by_role("group", name="Needed now")).to_contain_text("2 HP per energy")
    expect(player.get_by_role("button", name="Purify Water")).to_be_hidden()
    look(player, "phone-spell-list")
    casts_in_three("Major Healing", "Tam", "Restores 2 HP")
    api.send("undo")

    api.send("set_map", columns=12, rows=12)
    places = {odo: (5, 6), piers: (5, 7), tam: (4, 7), ghoul: (5, 3)}
    api.send("place_tokens", tokens=[{"character": id, "hex": at} for id, at in places.items()])
    api.send("start_encounter", characters=list(places))
    unfold(region(player, "Actions"), "Spells")
    casts_in_three("Shield", "Piers", "+2 to active defenses")
    api.send("undo")

    press(gm, "Scene")
    unfold(gm, "Mana and sanctity")
    gm.get_by_label("For clerics").select_option("low")
    look(gm, "mana")
    press(gm, "Close")
    unfold(region(player, "Actions"), "Spells")
    press(player, "Create Fire")
    expect(player.get_by_text("Inside: Ghoul.")).to_be_visible()
    press(player.get_by_role("group", name="Radius"), "2")
    tap(player, (4, 8))
    expect(player.get_by_text("Inside: Piers and Tam.")).to_be_visible()
    expect(player.get_by_role("button", name="Cast Create Fire")).to_contain_text("low sanctity")
    look(player, "phone-area")
    fighter(gm, "Ghoul").click()
    unfold(region(gm, "Actions"), "Spells")
    look(gm, "spell-list")
    press(gm, "Cannot defend; HT resists")
    expect(gm.get_by_role("button", name="Cast Sleep on Ghoul")).to_contain_text("HT resists")
    look(gm, "sleep")
