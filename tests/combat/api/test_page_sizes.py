"""A page or a frame has a bound on its size, and paging still reaches everything."""

import json

import pytest

from combat.log import paging
from combat.log.writer import viewer_of
from combat.sockets.frames import Follower, Recipient, backlog

ROOM = 10_000
LINES = [f"{n} " + "é" * 1500 for n in range(10)]


@pytest.fixture(params=["CARD_BYTES", "EVENT_BYTES"])
def small(request, monkeypatch):
    monkeypatch.setattr(paging, request.param, ROOM)


def talk(table):
    return [table.gm.send("say", text=line)["seq"] for line in LINES]


def titles(cards):
    return [card["title"] for card in cards]


@pytest.mark.usefixtures("small")
def test_large_cards_come_fewer_to_a_page(table):
    talk(table)
    page = json.loads(
        Follower(table.campaign.pk).opening(Recipient(viewer_of(table.ana.member)), None)
    )
    cards = page["cards"]
    assert 1 < len(cards) < 7
    while page["before"]:
        response = table.ana.get("cards", before=page["before"])
        assert len(response.content) < 2 * ROOM
        page = response.json()
        cards = page["cards"] + cards
    assert titles(cards) == LINES


def test_large_events_come_fewer_to_a_page_or_a_frame(table, monkeypatch):
    monkeypatch.setattr(paging, "EVENT_BYTES", 8000)
    follower, ana = Follower(table.campaign.pk), Recipient(viewer_of(table.ana.member))
    follower.opening(ana, None)
    talk(table)
    pairs = [[n, n + 1] for n in range(1, 10, 2)]

    def seqs(answer):
        return [event["seq"] for event in json.loads(answer)["events"]]

    assert [seqs(table.ana.get("events", after=n - 1).content) for n, _ in pairs] == pairs
    assert [seqs(follower.advance({ana})[ana]) for _ in pairs] == pairs
    assert not follower.is_behind
    seq, frame = backlog(table.campaign.pk, ana, 6)
    assert (seq, seqs(frame)) == (8, [7, 8])
    assert backlog(table.campaign.pk, ana, 8) is None


def test_when_more_cards_change_than_fit_a_frame_has_the_latest_page(table, monkeypatch):
    monkeypatch.setattr(paging, "CARD_BYTES", ROOM)
    follower, ana = Follower(table.campaign.pk), Recipient(viewer_of(table.ana.member))
    follower.opening(ana, None)
    talk(table)
    frame = json.loads(follower.advance({ana})[ana])
    assert (titles(frame["cards"]), frame["before"]) == (LINES[-3:], 8)


def test_an_enormous_card_is_abridged_and_its_close_up_is_whole(table, monkeypatch):
    monkeypatch.setattr(paging, "CARD_BYTES", ROOM)
    gm = table.gm
    crowd = gm.send("add_character", copy_of=gm.add("Orc"), count=30)["events"]
    victims = [{"character": each["seq"], "yards": 1} for each in crowd]
    id = gm.send("set_off", grenade="concussion", victims=victims)["events"][0]["seq"]
    for route in ("cards", "undo", "search"):
        card = gm.get(route, **{"after": id - 1} if route == "search" else {}).json()["cards"][-1]
        assert card["abridged"]
        assert 0 < len(card["victims"]) < 30
        assert paging.size_of(card) <= ROOM
    whole = gm.get(f"cards/{id}").json()["card"]
    assert (whole["abridged"], len(whole["victims"])) == (False, 30)


@pytest.mark.usefixtures("small")
def test_a_search_goes_on_after_a_full_page(table):
    talk(table)
    found, after = [], 0
    while after is not None:
        page = table.ana.get("search", text="é", after=after).json()
        assert paging.size_of(page["cards"]) <= paging.CARD_BYTES
        found, after = found + page["cards"], page["after"]
    assert titles(found) == LINES


def pages_of(seat, route, **query):
    """Newest first."""
    pages = [seat.get(route, **query).json()]
    while before := pages[-1]["before"]:
        pages.append(seat.get(route, before=before, **query).json())
    return pages


def test_awards_come_a_page_at_a_time(table, monkeypatch):
    monkeypatch.setattr("combat.review.awards.PAGE", 2)
    mira = table.ana.add("Mira")
    for points in range(1, 6):
        table.gm.send("award", characters=[mira], points=points)
    pages = pages_of(table.ana, "awards")
    assert [[line["points"] for line in page["lines"]] for page in pages] == [[4, 5], [2, 3], [1]]


def test_the_journal_comes_a_page_at_a_time(table, monkeypatch):
    monkeypatch.setattr("combat.review.contents.PAGE", 3)
    gm, mira = table.gm, table.ana.add("Mira")
    for name in "AB":
        gm.send("open_session", name=name)
        gm.send("start_encounter", characters=[mira], name=name.lower())
        gm.send("end_encounter")
        gm.send("close_session")
    pages = pages_of(gm, "journal")
    names = [[each["name"] for each in page["sessions"] + page["encounters"]] for page in pages]
    assert names == [["B", "a", "b"], ["A"]]
    assert pages[0]["encounters"][0]["session"] == pages[1]["sessions"][0]["id"]


def test_notes_come_a_page_at_a_time_and_for_one_card(table, monkeypatch):
    monkeypatch.setattr(paging, "LIST_BYTES", ROOM)
    first, second = talk(table)[:2]
    for line in LINES:
        table.ana.send("add_note", about=first if line == LINES[0] else second, text=line)
    pages = [
        [each["note"]["text"] for each in page["results"]] for page in pages_of(table.ana, "notes")
    ]
    assert pages == [LINES[7:], LINES[4:7], LINES[1:4], LINES[:1]]
    (noted,) = table.ana.get("notes", card=first).json()["results"]
    assert noted["note"]["text"] == LINES[0]


def test_a_replays_stop_has_only_the_start_of_a_long_line(table):
    talk(table)
    assert titles(table.ana.get("timeline").json()["stops"]) == [line[:300] for line in LINES]


def test_the_bestiary_comes_a_part_at_a_time(table, monkeypatch):
    whole = table.gm.get("bestiary").json()
    assert whole["next_offset"] is None
    monkeypatch.setattr(paging, "BESTIARY_BYTES", ROOM)
    parts = [table.gm.get("bestiary").json()]
    while offset := parts[-1]["next_offset"]:
        parts.append(table.gm.get("bestiary", offset=offset).json())
    assert len(parts) > 1
    assert [name for part in parts for name in part["beasts"]] == [*whole["beasts"]]
