from playwright.sync_api import expect

from tests.browser.conftest import PHONE, fighter, key_in, look, press, region, unfold
from tests.browser.doings import undo
from tests.support.fight import stats, typed
from tests.support.files import gcs


def row(name, kind, cost, **more):
    columns = {"spell_class": kind, "casting_cost": cost, "casting_time": "1 sec"}
    return {"name": name, "calc": {"level": 14}, "duration": "Instant"} | columns | more


def wizard():
    ember = gcs.weapon("W9", "1d tox/point", 13, "Innate Attack", calc={"range": "25/50"})
    document = gcs.character() | {"equipment": [], "profile": {"name": "Ysolde"}}
    document["traits"].append({"name": "Magery", "levels": 3})
    document["spells"] = [
        row("Mend", "Regular", "1-3"),
        row("Ember", "Missile", "1-Magery", weapons=[ember]),
        row("Ward", "Regular", "2", duration="1 min", maintenance_cost="Half"),
        row("Wish", "Special", "Whatever it takes"),
    ]
    return document


def upload(client, document):
    client.upload(gcs.saved(document))
    return client.ids()[document["profile"]["name"]]


def undo_and_redo(gm, undone, redone):
    undo(gm)
    undone()
    press(gm, "Redo")
    redone()


def test_a_wizard_from_a_file_heals_throws_a_missile_and_wards(sit, demo_server):
    api, own = demo_server.client("gm"), demo_server.client("player1")
    api.send("end_encounter")
    api.send("close_session")
    api.send("open_session")
    ysolde, ines = upload(own, wizard()), upload(demo_server.client("player2"), gcs.character())
    api.send("add_character", stats=stats("Wight", hp=30))
    wight = api.ids()["Wight"]
    api.send("adjust", character=ines, hp=-8)
    api.send("set_control", character=ysolde, real_dice=True)
    api.send("set_control", character=wight, automatic=False)
    gm, player = sit("gm"), sit("player1", PHONE)
    seqs = {}

    def shows(name, text):
        return lambda: expect(fighter(gm, name)).to_contain_text(text)

    def lacks(name, text):
        return lambda: expect(fighter(gm, name)).not_to_contain_text(text)

    look(player, "phone-between-fights")
    press(region(player, "Your sheet").locator(".row", has_text="Ysolde"), "Spells")
    look(player, "phone-spells")
    press(player, "Wish")
    expect(player.get_by_text('its cost as "Whatever it takes"')).to_be_visible()
    look(player, "phone-unreadable")
    player.get_by_label("Energy", exact=True).fill("20")
    expect(player.get_by_text("Wish costs 20, and Ysolde has 12 FP").first).to_be_visible()
    look(player, "phone-too-little-energy")
    press(player, "Back")

    player.get_by_role("link", name="Whole sheet").click()
    press(player, "Mend")
    expect(player.locator(".suggested")).to_contain_text("only rolls and pays")
    press(player, "Set up")
    player.get_by_label("Heals, per point").fill("2")
    look(player, "phone-set-up")
    press(player, "Save")
    expect(player.get_by_role("button", name="Cast Mend on Inês")).to_contain_text("Restores 6 HP")
    look(player, "phone-cast")
    press(player, "Cast Mend on Inês")
    key_in(player, "to cast Mend", 10)
    shows("Ysolde", "FP 9")()
    assert api.get("state")["characters"][str(ysolde)]["numbers"]["spells_on"] == 0
    player.get_by_role("link", name="To the table").click()
    expect(player.locator(".latest")).to_contain_text("regains 6 HP")
    undo_and_redo(gm, shows("Inês", "HP 5"), shows("Inês", "HP 11"))
    seqs["healed"] = api.get("state")["seq"]

    # His bar turns to the one of his two who fights. The sheet that he has open does not.
    press(player, "Sheet")
    api.send("start_encounter", characters=[ysolde, wight])
    expect(player.locator(".vitals > b")).to_have_text("Ysolde")
    expect(player.get_by_role("dialog")).to_have_accessible_name("Maren the Shieldmaid")
    press(player, "Close")
    fighter(player, "Wight").click()
    unfold(player, "Spells")
    press(player, "Ember")
    expect(player.get_by_text("3d tox; Held, then thrown")).to_be_visible()
    press(player, "Cast Ember")
    key_in(player, "to cast Ember", 10)
    shows("Ysolde", "holding Ember")()
    seqs["held"] = api.send("maneuver", character=wight, maneuver="do_nothing")["seq"]
    fighter(player, "Wight").click()
    look(player, "phone-missile")
    expect(player.locator(".suggested")).to_contain_text("Ember (3-point)")
    press(player, "Ember (3-point)")
    key_in(player, "rolls to hit", 13)
    press(gm, "No defense")
    key_in(player, "rolls 3d tox", 12)
    expect(region(player, "Log")).to_contain_text("grazes Wight")
    undo_and_redo(gm, shows("Ysolde", "holding Ember"), shows("Wight", "HP 24"))
    seqs["grazed"] = api.send("maneuver", character=wight, maneuver="do_nothing")["seq"]

    unfold(gm, "Spells")
    press(gm, "Ward")
    press(gm, "Set up")
    unfold(gm, "Lasting effect")
    gm.get_by_label("Defense", exact=True).fill("2")
    gm.get_by_label("It ends after one defense").check()
    look(gm, "set-up")
    press(gm, "Save")
    expect(gm.get_by_role("button", name="Cast Ward on Ysolde")).to_contain_text("+2 to active")
    look(gm, "cast")
    press(gm, "Cast Ward on Ysolde")
    key_in(player, "to cast Ward", 10)
    shows("Ysolde", "Ward")()
    shows("Ysolde", "spells on −1")()
    press(player, "Sheet")
    press(player.get_by_role("dialog"), "Spells")
    look(player, "phone-spells-on")
    press(player, "Close")
    seqs["warded"] = api.get("state")["seq"]
    api.send("attack", attacker=wight, target=ysolde, attack="1", dice=typed(attack=10))
    expect(region(player, "Prompt")).to_contain_text("+2 Ward")
    look(player, "phone-warded")
    press(player, "Dodge")
    key_in(player, "rolls to defend", 9)
    lacks("Ysolde", "Ward")()
    undo_and_redo(gm, shows("Ysolde", "Ward"), lacks("Ysolde", "Ward"))
    look(gm, "spells")

    replay = gm.url + "/review/replay?at={}"
    for moment, text in [("warded", "Ward (+2"), ("grazed", "HP 24"), ("held", "holding Ember")]:
        gm.goto(replay.format(seqs[moment]))
        expect(region(gm, "Roster")).to_contain_text(text)
    gm.goto(replay.format(seqs["healed"]))
    shows("Inês", "HP 11")()
    look(gm, "spells-replay")
