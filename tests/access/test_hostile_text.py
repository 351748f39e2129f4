import csv
import io
import json
import re
from html import escape

import pytest
from django.test import Client

from campaigns.models import User
from combat.models import Event
from tests.access import hostile
from tests.access.hostile import CHAT, NAME, TAG
from tests.access.routes import admin_urls
from tests.access.world import TRIAL, send, with_cookie
from tests.support.api import post, problem
from tests.support.campaign import import_as
from tests.support.files import gcs
from tests.support.scenarios import duel
from tests.support.server import PASSWORD

DOWNLOADS = ("recap.md", "rolls.csv", "wounds.csv", "export")


@pytest.fixture
def gm(world):
    User.objects.filter(username="gm").update(username="-1+1")
    world.gm.send("end_encounter")
    world.gm.send("close_session")
    send(world.gm.client, "PATCH", world.table, {"name": NAME})
    hostile.play(world.gm.send)
    return world.gm


@pytest.fixture
def admin(world):
    return with_cookie(User.objects.create_superuser("root"))


def test_it_stays_text_on_every_page_of_the_admin(world, gm, admin):
    post(gm.client, f"{gm.route}/simulations", TRIAL | {"scenario": duel(name=NAME)})
    post(Client(), "auth/token", {"username": "ana", "password": PASSWORD, "name": NAME})
    post(Client(), "auth/login", {"username": NAME, "password": "a"}, HTTP_USER_AGENT=TAG)
    pages = {url: admin.get(url).getvalue().decode() for url in admin_urls()}
    verify = {"action": "verify", "_selected_action": world.campaign.pk}
    pages["verify"] = admin.post("/admin/campaigns/campaign/", verify).getvalue().decode()

    assert [url for url, page in pages.items() if TAG in page] == []
    lists = ("campaign", "member", "invitation", "token", "event", "simulation", "accessattempt")
    showing = {url.strip("/").split("/")[-1] for url, page in pages.items() if escape(TAG) in page}
    assert showing >= {*lists, "change", "delete", "history", "verify"}


@pytest.mark.parametrize("query", ["q", "type", "author", "campaign"])
def test_the_admin_can_look_for_any_text(world, admin, query):
    response = admin.get("/admin/combat/event/", {query: CHAT})
    assert response.status_code in (200, 302)
    assert TAG not in response.content.decode()


def test_the_admins_login_takes_any_text(world):
    response = Client().post("/admin/login/", {"username": CHAT, "password": CHAT})
    assert (response.status_code, TAG in response.content.decode()) == (200, False)


@pytest.mark.parametrize("route", ["rolls.csv", "wounds.csv"])
def test_it_stays_in_its_cell_and_is_no_formula(gm, route):
    text = gm.get(route).getvalue().decode("utf-8-sig")
    header, *rows = csv.reader(io.StringIO(text, newline=""))
    cells = {cell for row in rows for cell in row}
    assert {len(row) for row in rows} == {len(header)}
    assert f"'{NAME}" in cells
    assert [each for each in cells if re.match(r"\s*[-=+@](?!\d+$)", each)] == []


def test_it_makes_no_markup_in_a_recap(gm):
    recap = gm.get("recap.md", secrets="true").getvalue().decode()
    unescaped = re.sub(r"\\.", "", recap)
    assert "Set-Cookie" in recap
    assert re.findall(r"[<>\[\]\r\0\u202e]|\*c\*|^# Big|^Set-Cookie", unescaped, re.MULTILINE) == []
    assert {line.count("|") for line in unescaped.splitlines() if line.startswith("|")} == {6}


def test_it_stays_out_of_a_downloads_headers(gm):
    for response in map(gm.get, DOWNLOADS):
        assert response.getvalue()
        assert re.fullmatch(
            r'attachment; filename="\w[\w-]*(\.[\w-]+)+"', response["Content-Disposition"]
        )
        assert response["X-Content-Type-Options"] == "nosniff"


def test_it_comes_back_unchanged_from_an_export(world, gm):
    copy = import_as(world.rival, gm.get("export").getvalue()).json()
    note = world.rival.client.get(f"/api/v1/campaigns/{copy['id']}/notes").json()["results"][-1]
    assert (copy["name"], note["note"]["text"]) == (NAME, CHAT)


def test_a_name_cannot_reverse_the_numbers_on_a_card(gm):
    card = next(each for each in gm.get("cards").json()["cards"] if each["kind"] == "attack")
    lines = [card["title"], *card["notes"], *(each["text"] for each in card["workings"])]
    assert TAG in card["title"]
    assert [each for each in lines if "\u202e" in each] == []


@pytest.mark.parametrize("name", ["a\r\nb", "a\0", "a\ud800"], ids=ascii)
def test_a_name_is_one_line_of_real_characters(world, name):
    named = [
        post(world.gm.client, "campaigns", {"name": name}),
        post(Client(), "auth/login", {"username": name, "password": PASSWORD}),
        world.gm.post({"type": "add_character", "stats": {"name": name}}),
        post(world.gm.client, f"{world.gm.route}/simulations", {"scenario": duel(name=name)}),
    ]
    assert [problem(each)[0] for each in named] == [400] * 4


def test_a_file_cannot_bring_in_a_worse_name(world):
    def upload(name):
        return world.ana.upload(json.dumps(gcs.character() | {"profile": {"name": name}}).encode())

    assert upload("a\r\n\0b").json()["events"][-1]["data"]["name"] == "a b"
    events = Event.objects.count()
    assert problem(upload("a\ud800")) == (422, "broken_file")
    assert Event.objects.count() == events
