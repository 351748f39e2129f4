import json

import jsonschema
import pytest
from rest_framework.throttling import UserRateThrottle

from combat.models import Event, Receipt
from tests.support.api import problem
from tests.support.files import gcs


def test_a_command_answers_with_its_events(table):
    answer = table.ana.send("roll", text="3d")
    (event,) = answer["events"]
    assert (answer["seq"], event["type"], event["author_name"]) == (1, "rolled", "ana")
    assert event["data"]["result"] == sum(event["data"]["roll"]["faces"])
    assert "hash" not in event
    assert len(table.gm.get("events").json()["events"][0]["hash"]) == 64


def test_events_are_paged_and_hidden_ones_keep_their_place(table):
    for to in (None, "gm", None):
        table.ana.send("say", text="hello", to=to)
    page = table.bo.get("events", after=1, limit=1).json()
    assert page == {"seq": 3, "events": [{"seq": 2, "type": "hidden", "data": {}}]}
    assert table.bo.get("events", after=7).json() == {"seq": 3, "events": []}


def test_the_state_then_and_now(table):
    mira = table.ana.add("Mira")
    table.gm.send("adjust", character=mira, hp=-3)

    def hp(**query):
        return table.ana.get("state", **query).json()["characters"][str(mira)]["numbers"]["hp"]

    assert (hp(at=mira), hp()) == (10, 7)
    assert table.ana.get("state", at=0).json()["characters"] == {}
    assert problem(table.ana.get("state", at=99)) == (400, "not_yet")


def test_a_repeated_key_returns_the_same_events_and_does_nothing(table):
    roll = {"type": "roll", "text": "100d"}
    first = table.ana.post(roll, "key").json()
    table.bo.post(roll, "key")
    assert table.ana.post(roll, "key").json() == first
    assert problem(table.ana.post(roll | {"text": "3d"}, "key")) == (422, "key_reused")
    assert Event.objects.count() == 2


@pytest.mark.parametrize(
    ("body", "status", "code", "field"),
    [
        ('{"type": "say"', 400, "malformed_json", None),
        (b'{"type": "say", "text": "\xff"}', 400, "malformed_json", None),
        ('{"type": "say", "text": "\\ud800"}', 400, "malformed_json", None),
        ("[1]", 400, "invalid", None),
        ("[" * 101, 400, "too_deep", None),
        ({"type": "cheat"}, 400, "invalid", "type"),
        ({"type": "import_character"}, 400, "invalid", "type"),
        ({"type": "say"}, 400, "invalid", "text"),
        ({"type": "say", "text": "hi", "too": "gm"}, 400, "invalid", "too"),
        ({"type": "say", "text": "x" * 4001}, 400, "invalid", "text"),
        ({"type": "say", "text": "x" * 300_000}, 413, "too_large", None),
        ({"type": "start_encounter", "characters": [1] * 201}, 400, "invalid", "characters"),
        ({"type": "roll", "text": "1001d"}, 422, "bad_notation", "text"),
        (
            {"type": "roll", "dice": [{"purpose": "free", "total": 19}]},
            422,
            "impossible_roll",
            "dice",
        ),
        ({"type": "set_rules", "rules": {"graze": {"x": 1}}}, 422, "bad_ruleset", "rules"),
        ({"type": "answer", "prompt": 1}, 409, "stale_prompt", "prompt"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_command_is_named_and_writes_nothing(table, body, status, code, field):
    response = table.gm.post(body, "key")
    assert (*problem(response), response.json()["field"]) == (status, code, field)
    assert Event.objects.count() == Receipt.objects.count() == 0


def test_any_text_can_be_said(table):
    text = "\0 <script> '; -- \u2028 🎲"
    table.ana.send("say", text=text)
    assert table.bo.get("cards").json()["cards"][0]["title"] == text


def test_an_upload_becomes_the_players_character(table):
    id = table.ana.upload(gcs.saved()).json()["seq"]
    assert table.ana.get(f"characters/{id}/sheet").json()["dodge"] == 11
    assert table.bo.get("state").json()["characters"][str(id)]["owner"] == 2
    assert problem(table.bo.get(f"characters/{id}/sheet")) == (403, "not_your_character")
    assert problem(table.bo.post({"type": "set_control", "character": id})) == (
        403,
        "not_your_character",
    )


def test_a_bad_upload_is_named_and_writes_nothing(table):
    assert problem(table.ana.upload(gcs.saved()[:500])) == (422, "broken_file")
    assert problem(table.ana.upload(b" " * (20 * 2**20 + 1))) == (413, "too_large")
    assert problem(table.ana.upload(gcs.saved(), "?kind=npc")) == (403, "gm_only")
    assert problem(table.fan.upload(gcs.saved())) == (403, "spectator")
    assert problem(table.ana.client.post(f"{table.ana.url}/characters")) == (400, "invalid")
    assert Event.objects.count() == 0


@pytest.mark.parametrize(
    "route", ["state", "events", "cards", "undo", "attacks", "characters/1/sheet", "members"]
)
def test_to_a_stranger_the_campaign_does_not_exist(table, route):
    assert problem(table.stranger.get(route)) == (404, "not_found")


def test_a_stranger_cannot_write(table):
    assert table.stranger.post({"type": "roll"}).status_code == 404
    assert table.stranger.upload(gcs.saved()).status_code == 404


def test_the_gm_sees_what_an_undo_takes_and_then_it_is_struck_through(table):
    table.ana.add("Mira")
    assert problem(table.ana.get("undo")) == (403, "gm_only")
    preview = table.gm.get("undo").json()
    assert [card["title"] for card in preview["cards"]] == ["Mira joins the campaign."]
    table.gm.send("undo", to=preview["to"])
    assert table.ana.get("cards").json()["cards"][0]["undone"]
    table.gm.send("redo")
    assert not table.ana.get("cards").json()["cards"][0]["undone"]


def test_commands_are_rate_limited(table, monkeypatch):
    monkeypatch.setattr(UserRateThrottle, "THROTTLE_RATES", {"user": "2/min"})
    *_, third = [table.ana.post({"type": "roll"}) for _ in range(3)]
    assert (problem(third), "Retry-After" in third) == ((429, "throttled"), True)
    assert table.bo.post({"type": "roll"}).status_code == 200


def test_answers_match_the_published_schema(table, client):
    schema = json.loads(client.get("/api/v1/schema").content)
    mira, orc = table.ana.add("Mira"), table.gm.add("Orc")
    table.gm.send("start_encounter", characters=[mira, orc])
    dice = [{"purpose": "attack", "total": 10}]
    table.gm.send("attack", attacker=orc, target=mira, attack="1", dice=dice)
    for route in ("state", "events", "cards", "undo", "members", "attacks"):
        answer = schema["paths"][f"/api/v1/campaigns/{{campaign}}/{route}"]["get"]["responses"][
            "200"
        ]
        shape = answer["content"]["application/json"]["schema"]
        body = table.gm.get(route, attacker=mira, target=orc).json()
        jsonschema.validate(body, shape | {"components": schema["components"]})
