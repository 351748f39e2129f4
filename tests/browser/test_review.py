import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.conftest import PHONE, enter_credentials, fighter, look, press, region, unfold
from tests.support.server import PASSWORD

PLAY = re.compile("^Play$")
EVENING = "The ferry landing"


def follow(within, name):
    within.get_by_role("link", name=name, exact=True).first.click()


def review(page, view):
    follow(page, "Review")
    follow(region(page, EVENING), view)


def fight_named(client, name):
    return next(each for each in client.get("journal")["encounters"] if each["name"] == name)


def test_a_replay_steps_plays_and_scrubs_and_every_position_is_a_link(sit, demo_server):
    gm, api = sit("gm"), demo_server.client("gm")
    follow(gm, "Review")
    expect(region(gm, EVENING)).to_contain_text("The Rime Warden")
    look(gm, "review-contents")
    gm.get_by_role("link", name=re.compile("^Raiders on the jetty")).click()
    stops = api.get("timeline", encounter=fight_named(api, "Raiders on the jetty")["id"])["stops"]

    def expect_stop(stop):
        expect(gm).to_have_url(re.compile(rf"at={stop['seq']}\b"))
        expect(region(gm, "Now")).to_contain_text(stop["title"])

    press(gm, "Next exchange")
    expect_stop(stops[1])
    press(gm, "Next turn")
    expect_stop([each for each in stops if each["turn"] == stops[2]["turn"]][-1])
    blast = next(each for each in stops if "blast" in each["marks"])
    gm.get_by_label("Jump to").select_option(str(blast["seq"]))
    expect_stop(blast)
    gm.reload()
    expect_stop(blast)
    expect(region(gm, "Map").locator(".token")).to_have_count(6)
    for each in api.get("state", at=blast["seq"])["characters"].values():
        expect(fighter(gm, each["name"])).to_contain_text(f"HP {each['numbers']['hp']}/")
    look(gm, "replay-blast")

    gm.get_by_label("Position").fill(str(len(stops) - 4))
    expect_stop(stops[-4])
    gm.get_by_label("Speed").select_option("8")
    press(gm, PLAY)
    expect_stop(stops[-1])
    expect(gm.get_by_role("button", name=PLAY)).to_be_visible()
    gm.keyboard.press("ArrowLeft")
    expect_stop(stops[-2])
    press(gm, "Previous exchange")
    gm.keyboard.press("Space")
    expect_stop(stops[-1])


def test_a_replay_of_the_fight_under_way_follows_it_and_pauses_for_a_note(sit, demo_server):
    gm, api = sit("gm"), demo_server.client("gm")
    follow(gm, "Review")
    gm.get_by_role("link", name=re.compile("^The ambush")).click()
    expect(gm.get_by_role("button", name="Next exchange")).to_be_disabled()
    for text in ("One.", "Two.", "Three.", "Four."):
        api.send("say", text=text)
    press(gm, "Next exchange")
    expect(region(gm, "Now")).to_contain_text("One.")
    review(gm, "Replay")
    unfold(gm, "Note or bookmark")
    press(gm, PLAY)
    gm.get_by_label("A note on this").fill("Here")
    expect(gm.get_by_role("button", name=PLAY)).to_be_visible()
    press(gm, "Save note")
    expect(region(gm, "Now").get_by_role("listitem")).to_contain_text("Here")


def test_a_player_replays_what_he_saw_until_the_gm_reveals_the_session(sit, demo_server):
    gm, player, api = sit("gm"), sit("player1", PHONE), demo_server.client("gm")
    warden = fight_named(api, "The Rime Warden")
    stops = api.get("timeline", encounter=warden["id"])["stops"]
    follow(player, "Review")
    look(player, "review-contents-phone")
    player.get_by_role("link", name=re.compile("^The Rime Warden")).click()
    contest = next(each for each in stops if "contest" in each["marks"])
    player.get_by_label("Jump to").select_option(str(contest["seq"]))
    expect(region(player, "Now").locator(".tug")).to_be_visible()
    expect(fighter(player, "Maren")).to_contain_text("HP")
    expect(fighter(player, "The Rime Warden")).not_to_contain_text("HP")
    look(player, "replay-phone")

    follow(gm, "Review")
    unfold(region(gm, EVENING), "Reveal or rename")
    press(region(gm, EVENING), "Reveal to the players")
    press(gm, "Reveal it")
    expect(region(gm, EVENING)).to_contain_text("Revealed")
    expect(fighter(player, "The Rime Warden")).to_contain_text("HP")

    icicle = next(place for place, each in enumerate(stops) if each["undone"])
    player.get_by_label("Show undone").check()
    player.get_by_label("Position").fill(str(icicle))
    expect(region(player, "Now")).to_contain_text("icicle")


def test_statistics_lead_from_a_fall_down_to_its_dice(sit, demo_server):
    gm, player = sit("gm"), sit("player2", PHONE, color_scheme="dark")
    for page, name in ((gm, "stats"), (player, "stats-phone")):
        review(page, "Statistics")
        expect(region(page, "HP over time").locator(".recharts-line")).not_to_have_count(0)
        expect(region(page, "Injury taken").locator(".struck")).not_to_have_count(0)
        expect(region(page, "Dice")).to_contain_text("19 times in 20")
        look(page, name, full_page=True)
    expect(region(player, "HP over time")).not_to_contain_text("Thrall")
    expect(region(gm, "HP over time")).to_contain_text("Thrall")

    fall = demo_server.client("gm").get("statistics")["falls"][0]
    gm.get_by_label("Character").select_option(str(fall["character"]))
    gm.reload()
    expect(region(gm, "Who did what").get_by_role("row")).to_have_count(2)
    expect(region(gm, "Why they went down")).to_contain_text(fall["reason"])
    region(gm, "Why they went down").get_by_role("row").last.get_by_role("link").click()
    expect(region(gm, "Events").locator(".die")).not_to_have_count(0)


def test_a_graze_is_found_noted_and_played_under_other_rules(sit, demo_server):
    gm, api = sit("gm"), demo_server.client("gm")
    review(gm, "Search")
    gm.get_by_label("With a").select_option("graze")
    gm.get_by_label("Words").fill("grazes")
    press(gm, "Search")
    gm.reload()
    found = api.get("search", mark="graze", text="grazes")["cards"]
    expect(region(gm, "Results").get_by_role("article")).to_have_count(len(found))
    look(gm, "search")
    follow(gm, "Close-up")
    head = api.get("state")["seq"]
    gm.get_by_label("Preset").select_option("basic")
    gm.reload()
    expect(region(gm, "As played").get_by_role("article")).to_contain_text("grazes")
    expect(region(gm, "What if").get_by_role("article")).not_to_contain_text("graze")
    assert api.get("state")["seq"] == head

    region(gm, "Events").get_by_role("link").filter(has=gm.locator(".die")).first.click()
    gm.get_by_label("A note on event").fill("<i>By a hair</i>")
    press(gm, "Save note")
    expect(region(gm, "Events").locator("[aria-current=true]")).to_contain_text("<i>By a hair</i>")
    look(gm, "what-if", full_page=True)
    gm.set_viewport_size(PHONE["viewport"])
    look(gm, "what-if-phone", full_page=True)
    follow(gm, "Replay from here")
    expect(region(gm, "Now")).to_contain_text(found[0]["title"])
    expect(region(gm, "Now")).to_contain_text("By a hair")


def test_the_gm_closes_a_session_and_moves_the_campaign_by_its_export(sit, visit, demo_server):
    gm = sit("gm")
    follow(gm, "Review")
    press(gm, "Close session")
    gm.get_by_label("Tonight’s game session").fill("Under the bridge")
    press(gm, "Open session")
    expect(region(gm, "Under the bridge")).to_contain_text("Open")
    unfold(region(gm, "The whole campaign"), "Download")

    def download(name):
        with gm.expect_download() as started:
            region(gm, "The whole campaign").get_by_role("link", name=name).click()
        return Path(started.value.path())

    assert "## Raiders on the jetty" in download("Recap to share").read_text()
    export = download("Campaign export")
    look(gm, "downloads", full_page=True)
    gm.goto(demo_server.url)
    cut = {"name": "cut.zip", "mimeType": "application/zip", "buffer": export.read_bytes()[:9000]}
    gm.get_by_label("Import a campaign").set_input_files(cut)
    expect(gm.get_by_role("alert")).to_contain_text("cut short")
    look(gm, "import-refused")
    gm.get_by_label("Import a campaign").set_input_files(export)
    gm.get_by_label("Joins as").select_option("2")
    press(gm, "Create link")
    link = gm.get_by_label(re.compile("^player1.s link")).input_value()
    look(gm, "empty-seats")

    newcomer = visit(link, PHONE)
    enter_credentials(newcomer, "newcomer", "Create account and join")
    expect(region(newcomer, "Your character")).to_contain_text("Maren")


def test_the_administrator_reads_verifies_and_resets_a_password(visit, demo_server):
    admin = visit(demo_server.url + re.search(r"/setup/\S+", demo_server.output)[0])
    enter_credentials(admin, "keeper", "Create account")
    expect(admin.get_by_role("heading", name="Campaigns")).to_be_visible()

    def act_on(page, row, action):
        admin.goto(f"{demo_server.url}/admin/{page}")
        admin.get_by_role("row", name=row).get_by_role("checkbox").check()
        admin.get_by_label("Action:").select_option(action)
        press(admin, "Go")

    admin.goto(f"{demo_server.url}/admin/combat/event/?type=wound_taken")
    expect(admin.locator("#result_list")).to_contain_text("injury")
    look(admin, "admin-events")
    act_on("campaigns/campaign/", "Toll Bridge", "verify")
    expect(admin.locator("#content")).to_contain_text("all sound")
    look(admin, "admin-verify")
    act_on("campaigns/user/", "player1", "issue_reset_link")
    link = admin.get_by_role("link", name="/reset/").inner_text()

    player = visit(link, PHONE)
    player.get_by_label("Password").fill(f"not {PASSWORD}")
    look(player, "reset")
    press(player, "Set password and log in")
    expect(player.get_by_role("link", name="Trouble at the Toll Bridge")).to_be_visible()
