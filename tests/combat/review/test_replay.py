import pytest

from campaigns.models import Member
from combat.demo import USERNAMES, create_demo
from combat.review import search, timeline
from tests.support.api import Seat, problem
from tests.support.campaign import is_sound
from tests.support.fight import typed


def test_the_timeline_marks_its_stops_and_knows_what_was_undone(evening):
    cards, stops = (
        evening.cards,
        evening.ana.get("timeline", session=evening.session).json()["stops"],
    )
    marks = {stop["card"]: stop["marks"] for stop in stops}
    assert marks[cards.graze] == ["graze", "wound"]
    assert (marks[cards.miss], marks[cards.knockout]) == ([], ["knockout", "wound"])
    assert [stop["card"] for stop in stops if stop["undone"]] == [cards.undone, cards.knockout - 1]
    assert stops[-1]["title"] == "The game session closes: The ford."


def test_a_grazing_attack_that_is_dodged_has_no_mark(evening):
    gm, fighters = evening.gm, {"attacker": evening.orc, "target": evening.gm.add("Elf", dodge=14)}
    dice = typed(attack=12, defense=8)
    events = gm.send("attack", attack="1", dice=dice, **fighters)["events"]
    assert "grazed" in [each["type"] for each in events]
    assert gm.get("timeline").json()["stops"][-1]["marks"] == []


def test_a_card_is_replayed_as_it_stood_then(evening):
    def card_at(seq):
        cards = evening.gm.get("cards", at=seq).json()["cards"]
        card = next(each for each in cards if each["id"] == evening.cards.undone)
        return card["waiting"], card["undone"], card["tone"]

    undo = evening.cards.knockout - 1
    assert card_at(evening.cards.undone + 3)[:2] == (True, False)
    assert (card_at(undo - 1), card_at(undo)) == ((False, False, "hit"), (False, True, "hit"))


def test_a_long_timeline_comes_in_parts_that_join_up(evening, monkeypatch):
    whole = evening.gm.get("timeline").json()["stops"]
    monkeypatch.setattr(timeline, "PART", 12)
    parts = [evening.gm.get("timeline").json()]
    while later := parts[-1]["later"]:
        parts.append(evening.gm.get("timeline", at=later).json())
    assert [stop["seq"] for part in parts for stop in part["stops"]] == [e["seq"] for e in whole]
    assert evening.gm.get("timeline", at=parts[-1]["earlier"]).json() == parts[-2]


def test_search_by_words_character_mark_and_kind(evening):
    def found(**filters):
        return [card["id"] for card in evening.ana.get("search", **filters).json()["cards"]]

    cards = evening.cards
    assert found(text="HITS sword orc") == [cards.hit, cards.knockout]
    assert found(text="sword hits", mark="wound", undone="true")[1] == cards.undone
    assert found(mark="graze") == [cards.graze]
    assert len(found(text="mira's head", kind="chat")) == 1
    assert found(text="head", session=evening.session) == found(character=999) == []
    assert len(found(character=evening.orc, kind="attack")) == 4


def test_search_goes_on_where_it_left_off(evening, monkeypatch):
    whole, found, after = evening.gm.get("search").json()["cards"], [], 0
    monkeypatch.setattr(search, "PAGE", 2)
    monkeypatch.setattr(search, "REACH", 7)
    while after is not None:
        page = evening.gm.get("search", after=after).json()
        found, after = found + page["cards"], page["after"]
    assert found == whole
    assert evening.fan.get("search", after=10**18).json() == {"cards": [], "after": None}


@pytest.mark.parametrize(
    ("query", "status"),
    [({"session": 1}, 404), ({"session": 2, "encounter": 8}, 400), ({"mark": "oops"}, 400)],
)
def test_a_bad_scope_or_filter_is_named(evening, query, status):
    assert problem(evening.gm.get("search", **query))[0] == status


@pytest.mark.embedded_only
def test_the_demo_has_an_evening_to_replay(db):
    create_demo(dict.fromkeys(USERNAMES, "unused"))
    campaign = Member.objects.first().campaign
    newcomer = Seat(campaign, "newcomer", "spectator")
    session = newcomer.get("journal").json()["sessions"][0]
    stops = newcomer.get("timeline", session=session["id"]).json()["stops"]
    assert session["closed"] - session["id"] >= 300
    assert {mark for stop in stops for mark in stop["marks"]} >= {"graze", "blast", "contest"}
    assert is_sound(campaign.pk)


def test_a_stop_says_whether_the_table_there_was_rewound_afterwards(table):
    gm, mira = table.gm, table.ana.add("Mira")
    gm.send("damage", target=mira, damage="2 cr")
    table.ana.send("say", text="Wrong one")
    gm.send("undo")
    gm.send("say", text="Sorry")
    stops = table.ana.get("timeline").json()["stops"]
    assert [each["rewound"] for each in stops] == [False, True, True, False, False]
