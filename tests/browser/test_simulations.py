import re
import shutil

from playwright.sync_api import expect

from tests.browser.conftest import PHONE, audit, fighter, look, press, region, unfold
from tests.support.server import SeededServer


def test_a_gm_simulates_a_fight_compares_rules_and_watches_the_worst(
    kernel, visit, demo_data, tmp_path
):
    with SeededServer(shutil.copytree(demo_data, tmp_path / "data"), worker=True) as server:
        page = visit(server.url, username="gm")

        def follow(name):
            page.get_by_role("link", name=name).first.click()

        def look_both_ways(name, full_page=True):
            look(page, name, full_page)
            desk = page.viewport_size
            page.set_viewport_size(PHONE["viewport"])
            page.wait_for_function("document.documentElement.scrollWidth <= innerWidth")
            look(page, f"{name}-phone", full_page)
            page.set_viewport_size(desk)

        follow("Trouble at the Toll Bridge")
        follow("Simulate")
        expect(page.get_by_role("link", name="Raiders on the jetty")).to_be_visible()
        look_both_ways("simulate")
        follow("The ambush")
        unfold(page, "2 × Goblin")
        goblins = region(page, "The foes").locator("details[open]")
        goblins.get_by_label("How many").fill("4")
        goblins.get_by_label("Gives up at").fill("100")
        expect(page.get_by_role("alert")).to_have_text(
            "Goblin, gives up at: It must be at most 99."
        )
        goblins.get_by_label("Gives up at").fill("0")
        expect(goblins).to_contain_text("Gives up at 0% of HP")
        page.get_by_role("combobox", name="What to try").select_option("compare")
        expect(page.get_by_text("10,000 fights, 4 ways.")).to_be_visible()
        look_both_ways("simulation-setup")
        with page.expect_download() as saved:
            press(page, "Save as a file")
        press(page, "Run")

        expect(page.get_by_text("10,000 fights.")).to_be_visible(timeout=60_000)
        page.go_back()
        expect(region(page, "The foes")).to_contain_text("4 × Goblin")
        page.go_forward()
        press(page, "2009 grazes")
        expect(region(page, "Outcome")).to_contain_text(
            re.compile(r"with 2009 grazes.*Victory\d+\.\d%")
        )
        expect(region(page, "Fates")).to_contain_text("Goblin 4")
        expect(region(page, "Length").locator(".recharts-bar-rectangle").first).to_be_attached()
        expect(region(page, "How it was played")).to_contain_text("graze-2009")
        look_both_ways("simulation-report")
        audit(page, "/simulations/:id")

        follow("The worst")
        expect(fighter(page, "Goblin 4")).to_be_visible()
        page.get_by_role("slider").press("End")
        expect(fighter(page, "Maren")).to_contain_text(re.compile("dead|mortally wounded"))
        look_both_ways("simulated-fight", full_page=False)
        audit(page, "/simulations/:id/fights/:fight")

        follow("Simulate")
        page.get_by_label("Open a scenario file").set_input_files(saved.value.path())
        expect(region(page, "The foes")).to_contain_text("4 × Goblin")
        unfold(page, "Fights, precision")
        page.get_by_label("Fights", exact=True).fill("10000001")
        expect(page.get_by_role("alert")).to_contain_text("10,000,000 fights at most")
        page.get_by_label("Fights", exact=True).fill("10000000")
        press(page, "Run")
        expect(page.get_by_text(re.compile("of 10,000,000 fights…"))).to_be_visible()
        press(page, "Cancel")
        expect(page.get_by_text("Stopped after")).to_be_visible()

        follow("Review")
        follow("Raiders on the jetty")
        follow("Simulate from here")
        page.get_by_label("Play it on the map").check()
        expect(page.get_by_text("The kernel cannot play this: it is on a map.")).to_be_visible()
