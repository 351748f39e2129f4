"""`?as=`: the table through another member's eyes, or a spectator's."""

import io

import pytest

from tests.access.world import png
from tests.support.api import post, problem


@pytest.fixture
def secretive(table):
    """A fight in the fog, with a whisper, a private note and an NPC that nobody has met."""
    gm, ana = table.gm, table.ana
    table.mira, table.orc, table.lurker = ana.add("Mira"), gm.add("Orc"), gm.add("Lurker")
    gm.send("set_map", columns=9, rows=9)
    gm.client.post(f"{gm.url}/map/picture", {"file": io.BytesIO(png(90, 90))})
    gm.send("paint_map", brush="fog", hexes=[[6, 5], [6, 6]])
    places = {table.mira: [1, 1], table.orc: [1, 2]}
    gm.send("place_tokens", tokens=[{"character": id, "hex": at} for id, at in places.items()])
    gm.send("start_encounter", characters=[table.mira, table.orc])
    gm.send("damage", target=table.orc, damage="1d cr")
    gm.send("say", text="psst", to="fan")
    ana.send("say", text="psst", to="gm")
    ana.send("add_note", about=table.mira, text="Hm")
    return table


def test_the_gm_gets_the_very_answers_that_the_member_gets(secretive):
    mira, orc = secretive.mira, secretive.orc
    routes = [
        *("state", "events", "cards", "map/picture", "notes", "awards", "statistics", "undo"),
        *("rolls.csv", "bestiary", "invitations", "simulations", "export"),
        *(f"characters/{id}/sheet" for id in (mira, orc, secretive.lurker)),
    ]
    asked = [(each, {}) for each in routes]
    asked += [("attacks", {"attacker": mira, "target": orc}), ("moves", {"character": orc})]

    def answers(seat, **viewpoint):
        responses = (seat.get(route, **query, **viewpoint) for route, query in asked)
        return [(each.status_code, each.getvalue()) for each in responses]

    own = answers(secretive.gm)
    for seat in (secretive.ana, secretive.fan):
        viewed = answers(secretive.gm, **{"as": seat.member.number})
        assert viewed == answers(seat)
        assert all(theirs != his for theirs, his in zip(viewed[:4], own, strict=False))


def test_what_stores_nothing_is_answered_as_the_member_would_be(secretive):
    gm, ana = secretive.gm, secretive.ana
    own, theirs = (
        gm.send("damage", target=id, damage="2 cr")["events"][0]["seq"]
        for id in (secretive.mira, secretive.orc)
    )
    head, basic = gm.get("state").json()["seq"], {"rules": {"preset": "basic"}}

    def answers(seat, query=""):
        routes = f"cards/{own}/what-if", f"cards/{theirs}/what-if", "simulations/preview"
        sent = [post(seat.client, f"{seat.route}/{route}{query}", basic) for route in routes]
        file = {"file": io.BytesIO(b"ST 12, DX 11, IQ 10, HT 10")}
        sent += [
            seat.client.post(f"{seat.url}/characters/{secretive.mira}/file/preview{query}", file)
        ]
        return [(each.status_code, each.content) for each in sent]

    viewed = answers(gm, f"?as={ana.member.number}")
    assert viewed == answers(ana)
    assert [status for status, _ in viewed] == [200, 403, 403, 200]
    assert gm.get("state").json()["seq"] == head


def test_a_nameless_spectator_sees_no_members_secrets_whoever_asks(secretive):
    seats = secretive.gm, secretive.ana, secretive.fan
    seen = {
        b"".join(seat.get(route, **{"as": "spectator"}).content for route in ("state", "cards"))
        for seat in seats
    }
    (text,) = seen
    assert (b"Orc" in text, b"psst" in text, b"Lurker" in text) == (True, False, False)
    assert all(b"psst" in seat.get("cards").content for seat in seats)


def test_only_the_gm_may_ask_and_nothing_can_be_sent(table):
    gm, ana = table.gm, table.ana.member.number
    for seat, asked, refusal in [
        (table.bo, ana, (403, "gm_only")),
        (table.fan, gm.member.number, (403, "gm_only")),
        (table.stranger, "spectator", (404, "not_found")),
        (gm, 99, (404, "not_found")),
        (gm, "ana", (400, "invalid")),
        (gm, "", (400, "invalid")),
    ]:
        assert problem(seat.get("state", **{"as": asked})) == refusal
    head = gm.get("state").json()["seq"]
    for sent in (
        gm.client.post(f"{gm.url}/commands?as={ana}", {"type": "roll"}, "application/json"),
        gm.client.post(f"{gm.url}/characters?as={ana}", {"file": io.BytesIO(b"ST 10")}),
        gm.client.delete(f"{gm.url}/members/{ana}?as={ana}"),
    ):
        assert problem(sent) == (403, "view_only")
    assert gm.get("state").json()["seq"] == head
