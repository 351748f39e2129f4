"""The map and its grenades, in the demo's campaign. Maren is up first, then Tobble."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from rules.space.hexes import corners
from tests.browser.conftest import (
    PHONE,
    key_in,
    look,
    pass_the_turn_to,
    press,
    region,
    rig_the_next_attack,
    taps,
    unfold,
)
from tests.browser.slow_line import answered_late
from tests.support.fight import typed
from tests.support.grenade_scene import MARK, lay_out
from tests.support.server import eventually

MAREN, TOBBLE, TROLL = "Maren the Shieldmaid", "Tobble Quickstring", "Toll Troll"


@pytest.fixture
def api(demo_server):
    return demo_server.client("gm")


def spot(page, hex):
    """Where a hex is on the screen."""
    points = corners(tuple(hex))
    center = [100 * sum(axis) / 6 for axis in zip(*points, strict=True)]
    page.locator(".frame").scroll_into_view_if_needed()
    return page.locator(".world").evaluate(
        "(world, [x, y]) => { const at = new DOMPoint(x, y).matrixTransform(world.getScreenCTM());"
        " return [at.x, at.y]; }",
        center,
    )


def tap(page, hex):
    is_phone = page.viewport_size == PHONE["viewport"]
    (page.touchscreen.tap if is_phone else page.mouse.click)(*spot(page, hex))


def drag(page, start, end):
    page.mouse.move(*spot(page, start))
    page.mouse.down()
    page.mouse.move(*spot(page, end), steps=4)
    page.mouse.up()


def token(page, name):
    return page.locator(f'.token[data-name="{name}"]')


def place_of(api, name):
    found = api.get("state")["characters"][str(api.ids()[name])]["token"]
    return found and found["hex"]


def small_map(api, **places):
    ids = api.ids()
    places = {MAREN: [4, 6], TOBBLE: [2, 7], TROLL: [4, 2], "Goblin 1": [6, 2]} | places
    api.send("set_map", columns=10, rows=9)
    tokens = [
        {"character": ids[name], "hex": hex, "facing": 0 if name in (MAREN, TOBBLE) else 3}
        for name, hex in places.items()
    ]
    api.send("place_tokens", tokens=tokens)
    return ids


def test_the_articles_four_victims(sit, api):
    api.send("end_encounter")
    ids = lay_out(api.send)
    for id in ids.values():
        api.send("set_control", character=id, automatic=False, real_dice=True)
    api.send("start_encounter", characters=list(ids.values()), name="The checkpoint")
    gm, player = sit("gm"), sit("player1", PHONE)

    press(gm, "Fit")
    tap(gm, MARK)
    throw = gm.get_by_role("button", name="Fragmentation grenade")
    expect(throw).to_contain_text("15, +4 at the ground, −6 at 20 yd")
    expect(throw).to_contain_text("blast 16 yd, fragments 15 yd")
    expect(throw).to_contain_text("Handler")
    look(gm, "grenade-preview")
    throw.click()
    key_in(gm, "rolls to hit", 15)
    key_in(gm, "direction of the scatter", 3)

    def prompt(text):
        return region(gm, "Prompt").filter(has_text=text)

    expect(region(gm, "Prompt")).to_have_count(4)
    look(gm, "grenade-dives")
    press(prompt("from Dog"), "Stay put")
    for name, total in (("Handler", 11), ("Kneeling sentry", 13), ("Wall sentry", 8)):
        press(prompt(f"from {name}"), "Dive for cover")
        key_in(gm, f"{name} rolls to dive", total)
    prompt("8d for the blast").get_by_role("spinbutton").fill("35")
    press(prompt("8d for the blast"), "Enter")
    for asked, total in (
        ("for fragments at Kneeling sentry", 9),
        ("3d cut at Kneeling sentry", 13),
        ("to stay on their feet", 12),
        ("3d cut at Kneeling sentry", 10),
        ("to stay alive", 9),
        ("to stay alive", 15),
        ("for fragments at Dog", 14),
        ("for fragments at Handler", 11),
        ("3d cut at Handler", 12),
        ("to stay alive", 9),
        ("to stay on their feet", 16),
    ):
        before = api.get("state")["seq"]
        key_in(gm, asked, total)
        eventually(lambda before=before: api.get("state")["seq"] > before)

    rows = gm.get_by_role("list", name="Victims").get_by_role("listitem")
    expect(rows).to_contain_text(
        ["Kneeling sentry 31 injury", "Dog 3 injury", "Handler 20 injury", "Wall sentry sheltered"]
    )
    hp = {each["name"]: each["numbers"]["hp"] for each in api.get("state")["characters"].values()}
    assert [10 - hp[name] for name in ("Handler", "Dog", "Kneeling sentry", "Wall sentry")] == [
        20,
        3,
        31,
        0,
    ]
    look(gm, "grenade-card")
    seen = player.get_by_role("list", name="Victims")
    expect(seen).to_contain_text("Handler a major wound")
    seen.scroll_into_view_if_needed()
    look(player, "phone-grenade-card")

    press(gm, "Undo")
    press(gm.get_by_role("dialog"), "Undo")
    expect(gm.locator(".token.down")).to_have_count(0)
    expect(gm.locator(".marks.fell")).to_have_count(0)


def test_a_gm_draws_a_map_and_the_players_see_only_what_he_shows(sit, api):
    gm, player = sit("gm"), sit("player1", PHONE)
    press(gm, "Scene")
    unfold(gm, "A map")
    gm.get_by_label("Columns").fill("14")
    gm.get_by_label("Rows").fill("12")
    look(gm, "scene")
    press(gm, "Lay out a map")
    expect(region(gm, "Map")).to_contain_text("5 fighters are not on the map.")
    press(gm, "Place tokens")
    for name, hex in ((MAREN, [1, 9]), ("Goblin 2", [7, 6])):
        gm.get_by_label("Token", exact=True).select_option(label=f"{name} (not placed)")
        tap(gm, hex)
        expect(token(gm, name)).to_be_attached()
    goblin = api.get("state")["characters"][str(api.ids()["Goblin 2"])]
    assert goblin["token"]["facing"] == 4  # southwest, at her
    press(gm, "Line up the fighters")
    expect(player.locator(".token")).to_have_count(5)

    tap(gm, place_of(api, TROLL))
    gm.get_by_label("Size", exact=True).select_option("1,1")
    tap(gm, [11, 2])
    eventually(lambda: place_of(api, TROLL) == [11, 2])
    tap(gm, place_of(api, "Goblin 1"))
    gm.get_by_label("Hidden from the players").click()
    expect(token(player, "Goblin 1")).to_have_count(0)
    look(gm, "map-tokens")

    gm.get_by_role("button", name="Wall", exact=True).click()
    drag(gm, [2, 1], [2, 6])
    eventually(
        lambda: [row[2] for row in api.get("state")["map"]["terrain"][:8]] == list(".######.")
    )
    press(gm, "Low wall")
    drag(gm, [4, 7], [8, 7])
    gm.get_by_role("button", name="Fog", exact=True).click()
    gm.get_by_label("Brush").select_option("2")
    tap(gm, [11, 2])
    expect(token(player, TROLL)).to_have_count(0)

    press(gm, "Picture")
    picture = io.BytesIO()
    Image.radial_gradient("L").convert("RGB").point(lambda level: 255 - level // 3).save(
        picture, "PNG"
    )
    upload = gm.locator("input[type=file]")
    upload.set_input_files({"name": "map.png", "mimeType": "image/png", "buffer": b"not one"})
    expect(gm.get_by_role("alert")).to_contain_text("not a PNG, JPEG or WebP")
    upload.set_input_files(
        {"name": "map.png", "mimeType": "image/png", "buffer": picture.getvalue()}
    )
    gm.get_by_label("Width").fill("13")
    drag(gm, [5, 5], [5, 7])
    save = gm.get_by_role("button", name="Save the alignment")
    with answered_late(save):
        assert api.get("state")["map"]["picture"]["top"] == pytest.approx(2, abs=0.1)
        expect(player.locator(".world image")).to_have_attribute("height", "1300")
        look(gm, "map-picture")
        gm.get_by_label("Width").fill("12")
    expect(save).to_be_enabled()
    press(gm, "Done")
    expect(player.locator(".world image")).to_have_attribute("height", "1200")
    look(player, "phone-map-fog")


def test_a_player_moves_attacks_and_retreats_on_a_phone(sit, api):
    ids = small_map(api)
    api.send("paint_map", brush="wall", hexes=[[6, 5], [6, 6]])
    gm, player = sit("gm"), sit("player1", PHONE)
    tap(player, [6, 5])
    expect(player.get_by_role("button", name="Move here")).to_contain_text("A wall is in the way")
    press(player, "Ping")
    expect(gm.locator(".ping")).to_contain_text("player1")
    tap(player, [4, 3])
    expect(player.get_by_role("button", name="Move here")).to_contain_text("Costs 3 of 6")
    look(player, "phone-move")
    tap(player, [4, 3])
    expect(region(gm, "Log")).to_contain_text(f"{MAREN} moves 3 yards.")
    tap(player, [4, 2])
    tap(player, [4, 2])
    expect(player.get_by_role("button", name="Broadsword")).to_contain_text("Move and Attack")
    look(player, "phone-map-attack")

    api.send(
        "attack", attacker=ids[TROLL], target=ids[MAREN], attack="1", dice=typed(attack=9, damage=3)
    )
    player.get_by_role("checkbox", name="Retreat").check()
    player.get_by_label("Retreat to").select_option("Southeast")
    look(player, "phone-retreat")
    press(player, "Parry with Broadsword")
    eventually(lambda: "retreat" in [each["data"].get("cause") for each in api.events()])
    (step,) = (each["data"] for each in api.events() if each["data"].get("cause") == "retreat")
    assert step["to"] == [5, 3]


def test_a_gunman_on_a_phone_finds_a_far_foe_and_fires_a_burst(sit, api, demo_server):
    member = demo_server.client("player1").get("state")["you"]["member"]
    gun = {"name": "SMG", "skill": 14, "damage": "1 pi", "delivery": "shot"}
    stats = {"name": "Gunman", "dx": 30, "weapons": [gun | {"stats": {"rate_of_fire": "10"}}]}
    api.send("end_encounter")
    gunman = api.send("add_character", stats=stats, kind="pc")["seq"]
    far, prone = (api.send("add_character", stats={"name": n})["seq"] for n in ("Sniper", "Scout"))
    places = {gunman: [10, 20], far: [14, 8], prone: [10, 12]}
    api.send("set_control", character=gunman, owner=member)
    api.send("set_map", columns=24, rows=24)
    api.send("paint_map", brush="low_wall", hexes=[[10, 13]])
    api.send("place_tokens", tokens=[{"character": id, "hex": hex} for id, hex in places.items()])
    api.send("adjust", character=prone, posture="lying")
    api.send("start_encounter", characters=list(places))
    player = sit("player1", PHONE)
    expect(token(player, "Gunman")).to_be_in_viewport()
    expect(token(player, "Sniper")).not_to_be_in_viewport()

    foes = player.get_by_role("group", name="Nearest foes")
    expect(foes.get_by_role("button")).to_have_text(["Scout", "Sniper"])
    press(foes, "Scout")
    shot = player.get_by_role("button", name=re.compile("^SMG"))
    expect(shot).to_contain_text("Torso is behind the cover")
    press(foes, "Sniper")
    for name in ("Gunman", "Sniper"):
        expect(token(player, name)).to_be_in_viewport()
    player.get_by_label("Shots").select_option("10")
    expect(shot).to_contain_text("+2 for 10 shots")
    look(player, "phone-burst")
    shot.click()
    expect(region(player, "Log")).to_contain_text("10 shots")


def test_the_map_pans_and_zooms_by_mouse_touch_and_keyboard(sit, api):
    small_map(api)
    gm, player = sit("gm"), sit("player1", PHONE)

    def yard(page):
        return spot(page, [0, 1])[1] - spot(page, [0, 0])[1]

    start, size = spot(gm, [0, 0]), yard(gm)
    drag(gm, [8, 5], [8, 7])
    assert spot(gm, [0, 0]) == pytest.approx([start[0], start[1] + 2 * size], abs=2)
    gm.mouse.wheel(0, 300)
    eventually(lambda: yard(gm) < 0.7 * size)
    gm.keyboard.press("0")
    gm.keyboard.press("+")
    assert yard(gm) == pytest.approx(1.3 * size, rel=0.01)
    before = spot(gm, [0, 0])
    gm.keyboard.press("Shift+ArrowRight")
    assert spot(gm, [0, 0])[0] == pytest.approx(before[0] - 80, abs=1)
    for key in ("ArrowUp", "ArrowUp", "Enter"):
        gm.keyboard.press(key)
    expect(gm.get_by_role("button", name="Move here")).to_contain_text("Costs 2")
    gm.keyboard.press("Enter")
    eventually(lambda: place_of(api, MAREN) == [4, 4])
    expect(region(gm, "Log")).to_contain_text(f"{MAREN} moves 2 yards.")
    drag(gm, [4, 4], [4, 3])
    expect(region(gm, "Log")).to_contain_text(f"{MAREN} moves 1 yard.")
    drag(gm, [6, 2], [7, 5])
    eventually(lambda: place_of(api, "Goblin 1") == [7, 5])

    (x, y), size, touch = spot(player, [5, 4]), yard(player), player.context.new_cdp_session(player)
    for type, apart in (("touchStart", 30), ("touchMove", 45), ("touchMove", 60), ("touchEnd", 0)):
        points = [{"x": x + side * apart, "y": y, "id": side + 1} for side in (-1, 1) if apart]
        touch.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": points})
    eventually(lambda: yard(player) == pytest.approx(2 * size, rel=0.05))


def test_a_grenade_takes_two_taps_and_one_for_each_player_who_dives(sit, api):
    ids = small_map(api)
    api.send("set_control", character=ids[TOBBLE], automatic=True)
    gm, player = sit("gm"), sit("player1", PHONE)
    gm.get_by_role("link", name="Characters").click()
    unfold(gm, "Hand out grenades")
    gm.get_by_label("Grenade", exact=True).select_option("smoke")
    gm.get_by_label(MAREN).check()
    press(gm, "Hand them out")
    expect(gm.get_by_text(f"{MAREN}: 1 × Smoke grenade.")).to_be_visible()
    gm.get_by_role("link", name="Table", exact=True).click()

    taps(gm, player)
    tap(player, [2, 3])
    look(player, "phone-throw")
    press(player, "Smoke grenade")
    expect(gm.locator(".zone-name")).to_contain_text("Smoke")
    assert taps(gm, player) == 2

    tap(gm, [7, 7])
    press(gm, "Set off a charge")
    gm.get_by_role("dialog").get_by_label("Damage").fill("2d cr ex")
    look(gm, "charge")
    press(gm, "Set it off")
    expect(region(player, "Prompt")).to_contain_text(f"The charge lands 3 yd from {MAREN}.")
    look(player, "phone-dive")
    press(player, "Dive for cover")
    expect(region(player, "Log")).to_contain_text("The charge goes off")

    press(gm, "rule on cover")
    gm.get_by_label(f"Cover for {MAREN}").select_option("full")
    look(gm, "rule-on-cover")
    press(gm, "Play it again so")
    expect(player.get_by_role("list", name="Victims").first).to_contain_text("sheltered")
    look(gm, "map-smoke")

    second = sit("player2", PHONE)
    for name in (MAREN, TOBBLE):  # on their feet, and with no HT roll to come
        api.send("adjust", character=ids[name], toughness=100, posture="standing")
    api.send("set_control", character=ids[TOBBLE], automatic=False)
    api.send("hand_out", characters=[ids[TROLL]], grenade="black_powder")
    pass_the_turn_to(api, ids[TROLL])
    expect(region(gm, "Actions").get_by_role("heading")).to_have_text(TROLL)
    rig_the_next_attack(gm, 4)
    taps(gm, player, second)
    tap(gm, [6, 8])
    press(region(gm, "Actions"), "Black powder")
    for page in (player, second):
        press(page, "Dive for cover")
    expect(gm.get_by_role("article").first).to_contain_text("of 3 hurt")
    assert (taps(gm, player, second), api.get("state")["prompts"]) == (2 + 2, [])


def test_without_a_map_the_gm_types_who_is_near(sit, api):
    ids = api.ids()
    api.send("hand_out", characters=[ids["Goblin 1"]], grenade="black_powder")
    gm = sit("gm", PHONE)
    fields = {"attacker": ids["Goblin 1"], "target": ids[TROLL], "ground": True, "yards": 10}
    api.send("attack", attack="black_powder", dice=typed(attack=4), **fields)
    expect(gm.get_by_label(f"Yards to {TROLL}")).to_have_value("0")
    gm.get_by_label("Yards to Goblin 2").fill("2")
    gm.get_by_label("Cover for Goblin 2").select_option("full")
    look(gm, "phone-victims")
    press(gm, "Set it off")
    expect(gm.get_by_role("list", name="Victims")).to_contain_text("Goblin 2 sheltered")


def test_the_distance_table_prints(sit):
    page = sit("player1")
    page.get_by_role("link", name="Rules").click()
    page.get_by_role("link", name="Explosions").click()
    expect(page.get_by_label("Fuses")).to_be_in_viewport()
    expect(region(page, "Sample hit")).to_be_in_viewport()
    page.get_by_role("link", name="printable table").click()
    expect(page.get_by_role("row")).to_have_count(18)
    page.get_by_label("Damage").fill("3d cr")
    press(page, "Show")
    expect(page.get_by_role("alert")).to_contain_text("no explosive")
    press(page, "Black powder")
    page.reload()
    expect(page.get_by_role("row").nth(4).get_by_role("cell")).to_contain_text(["9", "14"])
    look(page, "blast-table")
    page.emulate_media(media="print")
    expect(page.get_by_role("button")).to_have_count(0)


def test_a_gm_gives_the_troll_a_breath_and_a_player_throws_a_grenade_back(sit, api):
    ids = small_map(api)
    for name in (MAREN, TOBBLE):
        api.send("set_control", character=ids[name], automatic=True)
    api.send("set_off", grenade="concussion", hex=[4, 5], fuse=9)
    gm, player = sit("gm"), sit("player1", PHONE)
    expect(region(player, "Actions")).to_contain_text("Concussion grenade is live")
    tap(player, [8, 1])
    look(player, "phone-throw-back")
    press(player, "thrown back")
    expect(player.locator(".latest")).to_contain_text(f"{MAREN}'s Concussion grenade")
    expect(player.locator(".latest")).to_contain_text("with 9 seconds on its fuse")
    api.send("end_effect", effect=api.get("state")["effects"][0]["id"])  # wherever it scattered to

    gm.get_by_role("link", name="Characters").click()
    gm.get_by_role("link", name=TROLL).click()
    press(gm, "Edit Gatepost")
    for label, text in (("Called", "Breath"), ("Damage", "1 burn")):
        gm.get_by_role("textbox", name=label, exact=True).fill(text)
    gm.get_by_label("It fills").select_option("cone")
    gm.get_by_label("Yards long").fill("6")
    gm.get_by_label("Yards wide").fill("3")
    look(gm, "edit-cone")
    press(gm, "Save")
    expect(gm.get_by_text("cone, 6 by 3 yd")).to_be_visible()
    gm.get_by_role("link", name="To the table").click()
    gm.get_by_label("Act as").select_option(label=TROLL)
    tap(gm, [4, 7])
    expect(gm.get_by_role("button", name="Breath")).to_contain_text(f"Inside: {MAREN} (4 yd)")
    look(gm, "cone")
    press(gm, "Breath")
    expect(region(player, "Log")).to_contain_text(f"{TROLL}'s Breath")
