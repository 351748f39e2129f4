from playwright.sync_api import expect

from tests.browser.conftest import PHONE, look, region
from tests.support.fight import typed


def test_a_phone_reads_a_review_past_a_prompt_and_a_stale_link_says_so(sit, demo_server):
    api, player = demo_server.client("gm"), sit("player1", PHONE)
    ids, review = api.ids(), f"{player.url}/review"
    maren = ids["Maren the Shieldmaid"]
    undone = api.send("damage", target=maren, damage="1 cr")["seq"]
    api.send("undo")
    troll = {"attacker": ids["Toll Troll"], "attack": "1", "dice": typed(attack=8)}
    api.send("attack", target=maren, **troll)

    player.goto(f"{review}/replay?at={undone}")
    expect(region(player, "Now")).to_contain_text("The GM went on to undo this.")
    expect(region(player, "Prompt")).to_be_hidden()
    look(player, "replay-with-a-prompt-aside")
    player.get_by_text("Answer", exact=True).click()
    expect(region(player, "Prompt")).to_be_in_viewport()
    look(player, "replay-with-a-prompt")
    player.get_by_text("Put aside").click()
    expect(region(player, "Prompt")).to_be_hidden()

    player.goto(f"{review}/stats?character=99999")
    expect(player.get_by_text("a character who has left the campaign")).to_be_visible()
    expect(region(player, "Injury dealt")).to_have_count(0)
    look(player, "statistics-of-someone-gone")
    player.goto(f"{review}/search?encounter={undone}")
    expect(player.get_by_role("alert")).to_contain_text("its start was undone")
    expect(player.get_by_label("What to review")).to_contain_text("A fight that is gone")
    look(player, "search-of-a-fight-gone")
