"""Rolls outside combat and awards, as the API and the socket give them."""

import csv
import io
import re

import msgspec
import pytest

from combat.engine.core import unions
from combat.log.writer import execute, viewer_of
from combat.sockets.frames import Follower, Recipient
from tests.support.campaign import import_as, is_sound
from tests.support.fight import typed

SECRETS = {"Augury", "omen", "Haruspicy"}


pytestmark = pytest.mark.usefixtures("unthrottled_reviews")


def test_blind_and_private_rolls_reach_nobody_else_even_once_revealed(table):
    gm, ana, bo = table.gm, table.ana, table.bo
    mira = ana.add("Mira", skills=["Augury 12", "Haruspicy 12"])
    session = gm.send("open_session")["seq"]
    follower = Follower(table.campaign.pk)
    viewers = {Recipient(viewer_of(seat.member)): [] for seat in (gm, ana, bo)}
    for viewer in viewers:
        follower.opening(viewer, session)

    def do(who, type, **fields):
        execute(who.member, msgspec.convert({"type": type, **fields}, unions.PublicCommand))
        for viewer, frame in follower.advance(set(viewers)).items():
            viewers[viewer].append(frame)

    do(gm, "call_checks", characters=[mira], name="Augury", reason="An omen", blind=True)
    do(gm, "call_checks", characters=[mira], name="Haruspicy", private=True)
    do(ana, "answer", prompt=follower.state.seq)
    do(gm, "close_session")
    do(gm, "reveal_session", session=session, revealed=True)

    def learned(seat):
        routes = ("timeline", "search", "rolls.csv", "recap.md")
        answers = [seat.get(route, session=session) for route in routes]
        answers += [seat.get("events", after=session), seat.get("cards")]
        assert {answer.status_code for answer in answers} == {200}
        for seq in range(session, follower.state.seq):
            answers += [seat.get("state", at=seq), seat.get(f"cards/{seq}")]
        texts = [answer.getvalue().decode() for answer in answers]
        sent = viewers[Recipient(viewer_of(seat.member))]
        return [set(re.findall(r"\w+", " ".join(each))) & SECRETS for each in (sent, texts)]

    assert learned(gm) == [SECRETS] * 2
    assert learned(ana) == [{"Haruspicy"}] * 2
    assert learned(bo) == [set()] * 2
    assert ana.get("export").status_code == 403
    assert is_sound(table.campaign.pk)
    assert import_as(gm, gm.get("export").getvalue()).status_code == 201


def test_reviews_tell_of_checks_and_awards(table):
    gm, mira = table.gm, table.ana.add("Mira", skills=["Stealth 13"])
    gm.send("call_checks", characters=[mira], name="Stealth", at_once=True, dice=typed(check=3))
    gm.send("award", characters=[mira], points=2, reason="The ferry")
    (row,) = csv.DictReader(io.StringIO(table.bo.get("rolls.csv").getvalue().decode("utf-8-sig")))
    told = [row[column] for column in ("player", "rolled_against", "score", "total", "outcome")]
    assert told == ["ana", "Stealth", "13", "3", "critical_success"]
    (card,) = gm.get("search", text="mira critical", kind="check", mark="critical").json()["cards"]
    assert card["id"] in [stop["card"] for stop in gm.get("timeline").json()["stops"]]
    assert not gm.get(f"cards/{card['id']}").json()["what_if"]
    recap = gm.get("recap.md").getvalue().decode()
    assert "  - Mira: critical success by 10.\n- Mira gets 2 character points: The ferry." in recap


def test_the_ledger_follows_an_item_through_the_stash(table):
    gm, ana = table.gm, table.ana
    mira, bram = ana.add("Mira"), table.bo.add("Bram")
    gm.send("add_loot", name="Gem", quantity=2, value=50)
    (lot,) = ana.get("stash").json()["stash"]["lots"]
    ana.send("take_loot", character=mira, lot=lot["id"])
    ana.send("hand_over", character=mira, item="Gem", to=bram, count=1)
    lines = table.bo.get("awards").json()["lines"]
    assert [(each["name"], each["loot"][0]["quantity"], each["reason"]) for each in lines] == [
        ("The party", 2, "Added to the stash"),
        ("Mira", 2, "Taken from the party's loot"),
        ("Mira", 1, "Handed to Bram"),
    ]


def test_the_stash_travels_with_an_exported_campaign(table):
    table.gm.send("add_loot", name="Broadsword")
    table.gm.send("add_loot", name="Gem", quantity=2, value=50)
    before = table.gm.get("stash").json()
    gm = table.stranger
    campaign = import_as(gm, table.gm.get("export").getvalue()).json()["id"]
    gm.route, gm.url = f"campaigns/{campaign}", f"/api/v1/campaigns/{campaign}"
    assert len(before["stash"]["lots"]) == 2
    assert gm.get("stash").json() == before


def test_the_ledger_has_what_stands_and_no_npcs_rewards(table):
    gm, ana = table.gm, table.ana
    mira, spy = ana.add("Mira", hp=30), gm.add("Spy")
    gm.send("set_rules", rules={"graze": {"flesh_wounds": True}})
    gm.send("award", characters=[mira, spy], points=2, reason="The ferry")
    gm.send("award", characters=[mira], points=50)
    gm.send("undo")
    gm.send("damage", target=mira, damage="5 cr")
    ana.send("flesh_wound", character=mira)
    lines = [
        (each["name"], each["points"], each["reason"]) for each in ana.get("awards").json()["lines"]
    ]
    assert lines == [("Mira", 2, "The ferry"), ("Mira", -1, "A flesh wound")]
    assert len(gm.get("awards").json()["lines"]) == 3
