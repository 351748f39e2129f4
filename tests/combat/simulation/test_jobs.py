"""Simulations through the API, with the worker's task applied by hand."""

import io
import json
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from campaigns.models import User
from combat.models import Chunk, Simulation
from combat.simulation.jobs import chunks as jobs
from combat.simulation.jobs import plan, worker
from combat.simulation.jobs.tasks import play_a_chunk
from tests.support.api import post, problem
from tests.support.scenarios import SKIRMISH, SWORD, duel, fighter, scenario


@pytest.fixture(autouse=True)
def _small_chunks(monkeypatch, kernel):
    monkeypatch.setattr(plan, "_CHUNK", 200)


def ask(seat, route="simulations", **trial):
    return post(seat.client, f"{seat.route}/{route}", {"scenario": duel(), **trial})


def start(seat, **trial):
    response = ask(seat, **{"fights": 500, "seed": 9, **trial})
    assert response.status_code == 201, response.content
    return response.json()["id"]


def job(seat, id):
    return seat.get(f"simulations/{id}").json()


def report(seat, id):
    return job(seat, id)["report"] | {"seconds": None}


def work():
    while play_a_chunk.apply(throw=True).result:
        pass


def test_a_job_shows_its_progress_and_then_its_report(table):
    id = start(table.gm)
    assert (job(table.gm, id)["status"], job(table.gm, id)["report"]) == ("queued", None)
    play_a_chunk()
    partly = job(table.gm, id)
    assert (partly["status"], partly["played"], partly["report"]["fights"]) == ("running", 100, 100)
    work()
    done = job(table.gm, id)
    assert (done["status"], done["report"]["fights"], done["report"]["seed"]) == ("done", 500, 9)
    assert "There is no map" in done["report"]["not_modeled"][0]
    (listed,) = table.gm.get("simulations").json()["results"]
    assert listed["summary"] == f"Victory {done['report']['variants'][0]['win']['chance']:.0%}"
    assert not Chunk.objects.exists()


@pytest.mark.parametrize("precision", [None, 0.05])
def test_chunks_played_twice_and_out_of_order_give_the_same_report(table, precision):
    first = start(table.gm, fights=900, precision=precision)
    work()
    second = start(table.gm, **table.gm.get(f"simulations/{first}/trial").json())
    chunks = list(iter(jobs.claim, None))
    for chunk in [*reversed(chunks[1:]), *chunks]:
        worker.play(chunk)
    assert len(chunks) == 9
    assert report(table.gm, second) == report(table.gm, first)
    assert report(table.gm, first)["fights"] == (400 if precision else 900)


def test_a_lost_workers_chunk_goes_to_another_once_its_lease_is_over(table):
    id = start(table.gm)
    lost = jobs.claim()
    work()
    assert job(table.gm, id)["played"] == 0
    Chunk.objects.filter(pk=lost.pk).update(claimed=timezone.now() - jobs.LEASE)
    work()
    assert job(table.gm, id)["status"] == "done"


def test_a_chunk_that_keeps_losing_its_worker_fails_the_job(table):
    id = start(table.gm)
    Chunk.objects.update(claims=10)
    work()
    assert (job(table.gm, id)["status"], "lost 10 times" in job(table.gm, id)["error"]) == (
        "failed",
        True,
    )


def test_a_short_job_does_not_wait_for_a_long_one(table):
    long = start(table.gm, fights=5000)
    play_a_chunk()
    short = start(table.gm, fights=100)
    play_a_chunk()
    assert [job(table.gm, each)["status"] for each in (long, short)] == ["running", "done"]


def test_a_cancelled_job_keeps_what_was_counted_and_no_more(table):
    id = start(table.gm)
    play_a_chunk()
    late = jobs.claim()
    assert (
        post(table.gm.client, f"{table.gm.route}/simulations/{id}/cancel").json()["status"]
        == "cancelled"
    )
    worker.play(late)
    assert (job(table.gm, id)["played"], jobs.claim()) == (100, None)
    assert table.gm.client.delete(f"{table.gm.url}/simulations/{id}").status_code == 204
    assert problem(table.gm.get(f"simulations/{id}")) == (404, "not_found")


@pytest.mark.django_db(transaction=True)
def test_a_worker_leaves_a_long_fight_once_its_job_is_cancelled(table, monkeypatch):
    monkeypatch.setattr(jobs, "LEASE", timedelta(seconds=0.1))
    sides = ([fighter(name, SWORD, dr=1000, own={"count": 10})] for name in ("Ana", "Bo"))
    id = start(table.gm, scenario=scenario(*sides, turn_limit=1000), engine="live", fights=1)
    chunk = jobs.claim()
    jobs.stop(id, Simulation.Status.CANCELLED)
    monkeypatch.setattr(jobs, "hand_in", lambda *_: pytest.fail("It was played to its end."))
    worker.play(chunk)
    assert job(table.gm, id)["status"] == "cancelled"


def test_each_user_has_a_quota_of_unfinished_jobs(table, settings):
    settings.SIMULATION_QUOTA = 1
    start(table.gm, fights=1)
    assert problem(ask(table.gm)) == (429, "over_quota")
    table.campaign.members.filter(user=table.ana.user).update(role="gm")
    start(table.ana, fights=1)
    work()
    assert ask(table.gm).status_code == 201


@pytest.mark.parametrize("precision", [None, 0.001])
def test_a_long_job_keeps_few_chunks_ahead_and_comes_out_the_same(table, monkeypatch, precision):
    monkeypatch.setattr(plan, "_CHUNK", 140)
    whole = start(table.gm, precision=precision)
    work()
    monkeypatch.setattr(jobs, "CHUNKS_AHEAD", 3)
    piecemeal = start(table.gm, precision=precision)
    assert Chunk.objects.count() == 3
    work()
    assert job(table.gm, piecemeal)["status"] == "done"
    assert report(table.gm, piecemeal) == report(table.gm, whole)


def test_bad_input_is_refused_and_nothing_is_stored(table):
    assert problem(ask(table.gm, fights=10**7 + 1)) == (422, "too_many_fights")
    assert problem(ask(table.gm, fights=20_001, engine="live")) == (422, "too_many_fights")
    crowd = scenario([fighter("Ana")], [{"beast": "Moor hound", "count": 20}], turn_limit=1000)
    assert problem(ask(table.gm, scenario=crowd, engine="live")) == (422, "too_long")
    assert ask(table.gm, scenario=duel(mood=1)).json()["field"] == "scenario.mood"
    assert problem(ask(table.gm, scenario={"sides": duel()["sides"][:1]})) == (422, "two_sides")
    assert ask(table.gm, "simulations/preview").json()["variants"][0]["engine"] == "kernel"
    assert not Simulation.objects.exists()


def test_only_the_campaigns_gm_has_anything_to_do_with_simulations(table):
    id = start(table.gm)
    fight = (f"simulations/{id}/fights/0/{view}" for view in ("timeline", "state", "cards"))
    reads = ["scenario", "simulations", f"simulations/{id}", f"simulations/{id}/trial", *fight]
    writes = ["scenario", "simulations", "simulations/preview", f"simulations/{id}/cancel"]
    for seat, status in ((table.ana, 403), (table.fan, 403), (table.stranger, 404)):
        answers = [*map(seat.get, reads), *(ask(seat, route) for route in writes)]
        answers.append(seat.client.delete(f"{seat.url}/simulations/{id}"))
        assert {each.status_code for each in answers} == {status}
    own = post(table.stranger.client, "campaigns", {"name": "Mine"}).json()["id"]
    assert table.stranger.client.get(f"/api/v1/campaigns/{own}/simulations/{id}").status_code == 404


def test_a_report_says_when_the_rules_have_changed(table, monkeypatch):
    done = start(table.gm)
    work()
    waiting = start(table.gm)
    assert (job(table.gm, done)["rules_changed"], job(table.gm, done)["settings_changed"]) == (
        False,
        False,
    )
    table.gm.send("set_rules", rules={"preset": "basic"})
    for module in ("combat.api.simulations", "combat.simulation.jobs.worker"):
        monkeypatch.setattr(f"{module}.rules_hash", lambda: "upgraded")
    work()
    assert (job(table.gm, done)["rules_changed"], job(table.gm, done)["settings_changed"]) == (
        True,
        True,
    )
    assert "upgraded" in job(table.gm, waiting)["error"]


def test_the_worst_and_the_best_fight_replay_as_they_were_counted(table):
    id = start(table.gm, sweep={"number": "count", "values": [1, 2]})
    work()
    notable = report(table.gm, id)["variants"][1]["notable"]

    def watch(kind, view, **query):
        return table.gm.get(
            f"simulations/{id}/fights/{notable[kind]}/{view}", variant=1, **query
        ).json()

    stops = watch("worst", "timeline")["stops"]
    before, after = (watch("worst", "state", at=stops[n]["seq"])["characters"] for n in (0, -1))
    assert [each["name"] for each in before.values()] == ["Ana", "Bo 1", "Bo 2"]
    assert (
        before["1"]["down"],
        {"dead", "mortally_wounded"} & set(after["1"]["conditions"]) != set(),
    ) == (False, True)
    assert watch("worst", "cards", at=stops[3]["seq"])["cards"][-1]["title"] == stops[3]["title"]
    assert [each["down"] for each in watch("best", "state")["characters"].values()] == [
        False,
        True,
        True,
    ]
    assert problem(table.gm.get(f"simulations/{id}/fights/500/state")) == (404, "not_found")
    assert table.gm.get(f"simulations/{id}/fights/0/state", variant=2).status_code == 404


def test_a_fight_under_way_is_taken_as_it_stands_now_or_earlier(table):
    gm, ana = table.gm, table.ana.add("Ana", dx=14)
    orc = gm.send("add_character", beast="Orc raider", count=3)["seq"]
    assert problem(gm.get("scenario")) == (409, "no_encounter")
    begun = gm.send("start_encounter", characters=[ana, orc - 2, orc - 1, orc])["seq"]
    gm.send("adjust", character=orc, add=["dead"])
    gm.send("adjust", character=ana, hp=-4, posture="kneeling")
    gm.send("add_effect", effect={"name": "Gloom", "attack": -2, "seconds": 5})
    gm.send("maneuver", character=ana, maneuver="do_nothing")

    earlier, now = gm.get("scenario", at=begun).json(), gm.get("scenario").json()
    assert [(each["name"], each["count"]) for each in earlier["sides"][1]["fighters"]] == [
        ("Orc raider", 3)
    ]
    (her,), orcs = (side["fighters"] for side in now["sides"])
    assert (her["state"]["hp"], her["state"]["posture"], her["order"]) == (6, "kneeling", 2)
    assert (len(orcs), [each["name"] for each in now["effects"]]) == (2, ["Gloom"])
    assert "Orc raider 3" in now["notes"][0]
    id = start(gm, scenario=now, fights=50)
    work()
    assert report(gm, id)["engine"] == "kernel"


def test_a_prepared_encounter_or_a_file_becomes_a_scenario(table):
    table.ana.add("Ana")
    table.gm.send("prepare_encounter", name="Raid", foes=[{"beast": "Orc raider", "count": 2}])
    prepared = table.gm.get("scenario", prepared="Raid").json()
    briefing = ask(table.gm, "simulations/preview", scenario=prepared).json()
    names = [each["name"] for each in briefing["variants"][0]["fighters"]]
    assert names == ["Ana", "Orc raider 1", "Orc raider 2"]

    def upload(content):
        return table.gm.client.post(f"{table.gm.url}/scenario", {"file": io.BytesIO(content)})

    assert upload(json.dumps(prepared).encode("utf-16")).json() == prepared
    assert problem(upload(SKIRMISH.read_bytes()[:-9])) == (422, "malformed_json")


def test_the_admin_lists_and_cancels_jobs_and_a_purge_takes_them_along(table):
    id, admin = start(table.gm, scenario=duel(name="<b>Duel</b>")), Client()
    admin.force_login(
        User.objects.create_superuser("root"), "django.contrib.auth.backends.ModelBackend"
    )
    play_a_chunk()
    page = admin.get("/admin/combat/simulation/").text
    assert ("100 of 500" in page, "&lt;b&gt;Duel" in page) == (True, True)
    assert "compiled kernel" in admin.get(f"/admin/combat/simulation/{id}/change/").text
    admin.post("/admin/combat/simulation/", {"action": "cancel", "_selected_action": [id]})
    assert job(table.gm, id)["status"] == "cancelled"
    call_command("purge", str(table.campaign.pk), "--yes")
    assert not Simulation.objects.exists()
