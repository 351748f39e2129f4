"""Each sample monster trades blows with a player, who is told none of its traits."""

import json

from playwright.sync_api import expect

from tests.browser.conftest import PHONE, fighter, look, pass_the_turn_to, region
from tests.support.fight import stats

SECRETS = (
    "Regeneration", "Vulnerability", "Unkillable", "Supernatural Durability", "Immunity",
    "Damage Resistance", "Injury Tolerance", "Fragile", "Weakness", "Bad Temper", "worn away",
)  # fmt: skip


def test_the_samples_are_uploaded_and_fight(samples, sit, demo_server):
    files = sorted((samples / "monsters").glob("*.gcs"))
    api = demo_server.client("gm")
    api.send("end_encounter")
    demo_server.client("player1").send("add_character", stats=stats("Hero", 18, "3d cut", hp=300))
    before = api.ids()
    hero = before["Hero"]
    api.send("set_control", character=hero, automatic=True)
    gm, player, frames = sit("gm"), sit("player1", PHONE), []
    player.on("websocket", lambda socket: socket.on("framereceived", frames.append))
    player.reload()

    gm.get_by_role("link", name="Characters").click()
    gm.get_by_label("Upload NPCs").set_input_files(files)
    expect(gm.get_by_role("dialog")).to_contain_text(f"Imported {len(files)} of {len(files)}")
    gm.keyboard.press("Escape")
    gm.get_by_role("link", name="Werewolf").click()
    gm.get_by_label("Find a trait").fill("silver")
    expect(region(gm, "Traits").locator("summary")).to_contain_text(["Regeneration", "Vulnerab"])
    expect(region(gm, "Traits")).not_to_contain_text("Night Vision")
    monsters = {name: id for name, id in api.ids().items() if name not in before}
    api.send("start_encounter", characters=[hero, *monsters.values()])
    gm.get_by_role("link", name="Table", exact=True).click()

    def strike(page, attacker, target):
        actions = region(page, "Actions")
        expect(actions.get_by_role("heading")).to_contain_text(attacker)
        fighter(page, target).click()
        with page.expect_response("**/commands") as sent:
            actions.locator("> .choices:not(.minor) > button").first.click()
        assert sent.value.ok, sent.value.text()
        while prompts := api.get("state")["prompts"]:
            assert [each["kind"] for each in prompts] == ["victims"]
            with gm.expect_response("**/commands"):
                gm.get_by_role("button", name="Set it off").click()

    order = api.get("state")["encounter"]["order"]
    for name in sorted(monsters, key=lambda name: order.index(monsters[name])):
        pass_the_turn_to(api, monsters[name])
        strike(gm, name, "Hero")
    pass_the_turn_to(api, hero)
    for id in monsters.values():
        api.send("damage", target=id, damage="17 cr")
    strike(player, "Hero", "Werewolf")
    look(player, "phone-monsters")

    api.send("end_turn")
    pass_the_turn_to(api, hero)
    api.send("say", text="Boo")
    expect(region(gm, "Log")).to_contain_text("from Regeneration")
    expect(region(player, "Log")).to_contain_text("Boo")
    told = json.dumps(frames) + player.content()
    assert all(name in told for name in monsters)
    assert [each for each in SECRETS if each in told] == []
