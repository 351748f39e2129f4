"""A slight reading is made in the web process, and any other in an errand, with the same answer."""

import pytest

from campaigns.errands.lanes import BRIEF, LONG, Lane
from campaigns.progress import listener
from tests.support.api import post, problem
from tests.support.scenarios import duel

REVIEWS = ("statistics", "timeline", "search", "journal", "awards", "notes", "cards/2")
FILES = ("recap.md", "rolls.csv", "wounds.csv")


@pytest.fixture
def lanes(monkeypatch):
    """Those in which errands have run."""
    taken, turn = [], Lane.turn

    def noted(lane, user):
        taken.extend([lane] * (lane in (BRIEF, LONG)))
        return turn(lane, user)

    monkeypatch.setattr(Lane, "turn", noted)
    return taken


def answers(evening, routes, lanes):
    """The answers to the GM, a player and a spectator, and the routes that took an errand."""
    found, moved = [], set()
    for seat, query in ((evening.gm, {}), (evening.ana, {}), (evening.gm, {"as": "spectator"})):
        for route in routes:
            lanes.clear()
            path, _, given = route.partition("?")
            asked = dict(each.split("=") for each in given.split("&") if each) | query
            found.append(seat.get(path, **asked).getvalue())
            moved |= {route} if lanes else set()
    return found, moved


def test_a_heavy_stretch_is_read_in_an_errand(evening, lanes, monkeypatch):
    evening.gm.send("award", characters=[evening.mira], points=2)
    evening.gm.send("save_beast", character=evening.orc)
    routes = (*REVIEWS, *FILES, f"statistics?session={evening.session}", "bestiary")
    here, moved = answers(evening, routes, lanes)
    assert not moved
    monkeypatch.setattr("combat.review.reading_cost.SLIGHT_BYTES", 0)
    assert answers(evening, routes, lanes) == (here, set(routes))


def test_a_preview_that_outlasts_its_moment_is_made_in_an_errand(evening, lanes, monkeypatch):
    mira, orc = evening.mira, evening.orc
    routes = (
        *("state", f"state?at={evening.cards.graze}", "cards", "events", "undo", "dangers"),
        *(f"attacks?attacker={mira}&target={orc}", f"maneuvers?character={mira}"),
        *(f"characters/{mira}/{part}" for part in ("kit", "checks", "sheet")),
    )
    monkeypatch.setattr("campaigns.api.slow.MOMENT_SECONDS", 60)
    here, moved = answers(evening, routes, lanes)
    assert not moved
    monkeypatch.setattr("campaigns.api.slow.MOMENT_SECONDS", -1)
    assert answers(evening, routes, lanes) == (here, set(routes))


def test_a_users_long_jobs_do_not_hold_up_his_replay(evening, monkeypatch):
    monkeypatch.setattr("campaigns.errands.lanes.PATIENCE_SECONDS", 0.01)
    monkeypatch.setattr("combat.review.reading_cost.SLIGHT_BYTES", 0)
    monkeypatch.setattr("combat.review.history.BRIEF_EVENTS", 10)
    monkeypatch.setattr("combat.review.timeline.PART", 10)
    gm = evening.gm
    with LONG.turn(gm.user.pk), LONG.turn(gm.user.pk):
        assert problem(gm.get("statistics")) == (429, "busy")
        assert gm.get("timeline").json()["stops"]


def test_statistics_tell_their_progress(evening, monkeypatch):
    monkeypatch.setattr("combat.review.history._BATCH", 20)
    heard = []
    token = listener.set(heard.append)
    length = evening.gm.get("statistics").json()["upto"]
    listener.reset(token)
    assert [(each.done, each.of) for each in heard] == [(n, length) for n in range(0, length, 20)]


@pytest.mark.parametrize(
    ("attack", "is_errand"),
    [
        ({}, False),
        ({"damage": "90d cr"}, True),
        ({"location": "random"}, True),
        ({"shots": 30}, True),
    ],
)
def test_hard_odds_are_worked_out_in_an_errand(table, lanes, attack, is_errand):
    asked = {"attack": {"skill": 12, "damage": "1d cr", **attack}}
    assert post(table.gm.client, "rules/odds", asked).json()["attack"]["mean_injury"]
    assert bool(lanes) == is_errand


def test_so_are_a_great_blast_and_any_scenario(table, lanes):
    gm = table.gm
    assert gm.client.get("/api/v1/rules/blast", {"damage": "4d cr ex"}).json()["distances"]
    assert not lanes
    assert gm.client.get("/api/v1/rules/blast", {"damage": "60d cr ex"}).json()["distances"]
    for route in ("simulations/preview", "simulations"):
        assert post(gm.client, f"{gm.route}/{route}", {"scenario": duel()}).json()["fights"]
    assert lanes == [BRIEF, LONG, LONG]


def test_a_preview_or_a_scenario_cannot_keep_its_lane_without_end(table, monkeypatch):
    for limit in ("MOMENT_SECONDS", "LONGEST_SECONDS"):
        monkeypatch.setattr(f"campaigns.api.slow.{limit}", -1)
    monkeypatch.setattr("combat.api.simulations.LINING_UP_SECONDS", -1)
    gm, orc = table.gm, table.gm.add("Orc")
    scenario = post(gm.client, f"{gm.route}/simulations", {"scenario": duel()})
    assert problem(scenario) == problem(gm.get("maneuvers", character=orc)) == (422, "too_long")
