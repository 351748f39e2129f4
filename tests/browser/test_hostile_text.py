from playwright.sync_api import expect

from tests.access import hostile
from tests.access.hostile import NAME, TAG
from tests.browser.conftest import press, region

# In the page, an invisible mark stands in for the override.
DISARMED = NAME.replace("\u202e", "\U000e01eb")


def test_hostile_names_and_chat_stay_text_in_every_view(visit, demo_server):
    api = demo_server.client("gm")
    api.campaign = api.http.post("/campaigns", json={"name": NAME}).json()["id"]
    hero = hostile.play(api.send)
    invitation = api.http.post(f"/campaigns/{api.campaign}/invitations", json={}).json()
    page = visit(demo_server.url, username="gm")

    def expect_as_text(*parts):
        for part in parts or [page.get_by_role("main")]:
            expect(part).to_contain_text(TAG)
        assert page.locator("[onerror], a[href='//b'], body script").count() == 0
        assert "\u202e" not in page.locator("body").text_content()

    def open_view(path):
        """Within the page, which is much quicker than loading it again."""
        page.evaluate("path => history.pushState(null, '', path)", path)

    expect_as_text()
    page.get_by_role("link", name=TAG).click()
    expect(region(page, "Map").locator(".token").first).to_have_attribute("data-name", DISARMED)
    expect_as_text(*(region(page, name) for name in ("Map", "Roster", "Log")))
    expect(region(page, "Log")).to_contain_text("<script>pwned()</script>")

    views = {
        "characters": page.locator("a.tile").first,
        f"characters/{hero}": page.get_by_role("row", name="2d cut"),
        "characters/bestiary": page.get_by_role("listitem", name=TAG).first,
        "review": page.get_by_role("region", name=TAG),
        "review/stats": region(page, "Why they went down"),
        "review/search?text=onerror": region(page, "Results"),
        "review/replay?at=999": region(page, "Roster"),
    }
    for path, part in views.items():
        open_view(f"/campaigns/{api.campaign}/{path}")
        expect_as_text(part)
    open_view(f"/campaigns/{api.campaign}/characters/bestiary")
    beast = page.get_by_role("listitem", name=TAG).first
    press(beast, "Add")  # The server finds a beast by its exact name.
    expect(beast).to_contain_text("1 added")
    open_view(f"/campaigns/{api.campaign}/members")
    expect(page.get_by_label("Campaign name")).to_have_value(DISARMED)
    with page.expect_response(lambda answer: answer.request.method == "PATCH") as renamed:
        press(page, "Rename")
    assert renamed.value.json()["name"] == NAME
    open_view(f"/join/{invitation['token']}")
    expect_as_text(page.get_by_role("heading", level=1))
