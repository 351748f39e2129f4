"""The storage quota, on each way to the disk."""

import io
from importlib import import_module

import pytest
from django.apps import apps
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from campaigns import storage
from campaigns.models import Campaign, Holding, Invitation, User
from combat.models import Event, Picture, Simulation, Snapshot
from tests.support.api import post, problem
from tests.support.server import PASSWORD

MB = 2**20
FULL = (422, "storage_full")
CHAT = {"type": "say", "text": "é" * 4000}


def use_of(seat):
    return seat.client.get("/api/v1/auth/storage").json()


def fill(user, table, megabytes):
    storage.charge(user.pk, table.campaign.pk, int(megabytes * MB))


def invited(client, campaign, name):
    token = post(client, f"campaigns/{campaign}/invitations").json()["token"]
    guest, account = Client(), {"username": name, "password": PASSWORD}
    return guest, post(guest, f"invitations/{token}", {"new_account": account})


@pytest.fixture(autouse=True)
def _one_megabyte_each(settings):
    settings.STORAGE_MB = 1


def test_a_player_who_never_stops_fills_only_his_own_quota(table):
    answers = [table.ana.post(CHAT, key=f"line {number}") for number in range(150)]
    assert problem(answers[-1]) == FULL
    assert "Your account may store 1 MB" in answers[-1].json()["detail"]
    stored = sum(len(each.body.encode()) for each in Event.objects.all())
    assert MB < stored < use_of(table.ana)["used"] < 1.2 * MB
    assert table.ana.post(CHAT, key="line 0").json() == answers[0].json()
    assert table.ana.get("state").status_code == 200
    assert use_of(table.gm)["used"] == 0
    assert table.gm.post(CHAT).status_code == table.bo.post(CHAT).status_code == 200


def test_most_commands_cost_no_query(table):
    table.gm.send("say", text="Hello")
    with CaptureQueriesContext(connection) as queries:
        for _ in range(20):
            table.gm.send("say", text="Hello")
    assert queries
    assert not [each for each in queries if "holding" in each["sql"]]


def test_snapshots_and_receipts_are_counted(table, monkeypatch):
    monkeypatch.setattr("campaigns.storage.TAB_BYTES", 0)
    table.gm.send("set_map", columns=100, rows=100)
    table.gm.send("paint_map", brush="fog", hexes=None)
    before = use_of(table.gm)["used"]
    table.gm.post({"type": "undo"}, key="k" * 200)
    texts = [Event.objects.latest("seq").body, Snapshot.objects.latest("seq").state, "k" * 200]
    assert use_of(table.gm)["used"] - before == storage.size_of(texts)


def test_a_full_gm_starts_nothing_but_plays_on_and_can_always_export(table):
    fill(table.gm.user, table, 1)
    assert problem(post(table.gm.client, "campaigns", {"name": "Another"})) == FULL
    assert problem(post(table.gm.client, f"{table.gm.route}/invitations")) == FULL
    assert table.gm.user.memberships.count() == 1
    table.gm.send("say", text="One more evening")
    fill(table.gm.user, table, 100)
    assert table.gm.get("export").status_code == 200


def test_an_administrator_makes_room_with_a_purge_or_a_quota(table):
    fill(table.gm.user, table, 1)
    User.objects.filter(username="gm").update(storage_mb=3)
    made = post(table.gm.client, "campaigns", {"name": "Another"}).json()
    another = {"id": made["id"], "name": "Another", "used": storage.SEAT_BYTES}
    first = {"id": str(table.campaign.pk), "name": "The Salt Road", "used": MB}
    used = MB + storage.SEAT_BYTES
    assert use_of(table.gm) == {
        "used": used,
        "quota": 3 * MB,
        "shared": None,
        "campaigns": [first, another],
    }
    call_command("purge", str(table.campaign.pk), "--yes")
    assert use_of(table.gm)["campaigns"] == [another]


def test_the_admin_lists_users_by_what_they_store(table, admin_client):
    fill(table.bo.user, table, 0.5)
    page = admin_client.get("/admin/campaigns/user/", {"o": "-5"})
    assert page.context["cl"].result_list[0] == table.bo.user
    assert "0.5 of 1 MB" in page.text


def test_leaving_a_campaign_frees_nothing(table):
    fill(table.ana.user, table, 2)
    table.ana.client.delete(f"{table.ana.url}/members/{table.ana.member.number}")
    assert [(each["name"], each["used"]) for each in use_of(table.ana)["campaigns"]] == [
        (None, 2 * MB)
    ]


def test_invited_accounts_share_a_quota_however_long_the_chain(table):
    client, campaign = table.gm.client, table.campaign.pk
    for number in range(storage.GUEST_QUOTAS):
        client, _ = invited(client, campaign, f"guest{number}")
        campaign = post(client, "campaigns", {"name": "His own"}).json()["id"]
    assert table.gm.user.guests.count() == storage.GUEST_QUOTAS
    fill(User.objects.get(username="guest0"), table, 3)

    refusal = post(client, "campaigns", {"name": "One more"})
    assert problem(refusal) == FULL
    assert "The accounts that gm invited may store 3 MB in all" in refusal.json()["detail"]
    assert client.get("/api/v1/auth/storage").json()["shared"]["quota"] == 3 * MB
    assert problem(invited(table.gm.client, table.campaign.pk, "late")[1]) == FULL
    assert not User.objects.filter(username="late").exists()
    assert post(table.gm.client, "campaigns", {"name": "The host's"}).status_code == 201

    User.objects.filter(username="guest0").update(storage_mb=10)
    assert post(client, "campaigns", {"name": "One more"}).status_code == 201


def test_a_simulation_counts_until_it_is_deleted(table):
    table.gm.send("start_encounter", characters=[table.gm.add("Ogre"), table.ana.add("Mira")])
    scenario = table.gm.get("scenario").json()
    trial, route = {"scenario": scenario, "fights": 10}, f"{table.gm.route}/simulations"
    job = post(table.gm.client, route, trial).json()["id"]
    assert use_of(table.gm)["used"] > len(Simulation.objects.get().trial)
    table.gm.client.delete(f"/api/v1/{route}/{job}")
    assert use_of(table.gm)["used"] == 0
    fill(table.gm.user, table, 1)
    assert problem(post(table.gm.client, route, trial)) == FULL


def test_an_import_is_paid_for_as_it_is_stored_and_the_operators_is_never_refused(table, tmp_path):
    table.gm.send("set_map", columns=200, rows=200)
    table.gm.send("paint_map", brush="wall", hexes=[[0, 0]])
    for command in ("undo", "redo") * 5:  # each is a short event and a long snapshot
        table.gm.send(command)
    export = table.gm.get("export").getvalue()

    def imported():
        return table.stranger.client.post("/api/v1/campaigns/import", {"file": io.BytesIO(export)})

    copy = imported().json()["id"]
    snapshots = storage.size_of(Snapshot.objects.filter(log=copy).values_list("state", flat=True))
    used = use_of(table.stranger)["used"]
    assert MB / 2 < snapshots < used
    assert problem(imported()) == FULL
    assert (Campaign.even_in_limbo.count(), use_of(table.stranger)["used"]) == (2, used)
    (tmp_path / "export.zip").write_bytes(export)
    call_command("import", tmp_path / "export.zip", "--member", "gm=stranger")
    assert use_of(table.stranger)["used"] == 2 * used


def test_what_was_stored_before_the_quota_is_counted_and_stops_nobody(table):
    for seat in (table.ana, table.bo):
        seat.post(CHAT)
    table.bo.member.delete()
    Picture.objects.create(log_id=table.campaign.pk, digest="d", content=bytes(3 * MB))
    table.campaign.invitations.create()
    import_module("combat.migrations.0007_count_storage").count(apps, connection.schema_editor())
    sizes = dict(Holding.objects.values_list("user__username", "size"))
    assert sizes.keys() == {"gm", "ana"}
    assert 4000 < sizes["ana"] == pytest.approx(sizes["gm"] - 3 * MB - storage.ROW_BYTES, abs=20)
    assert [use_of(seat)["quota"] for seat in (table.gm, table.ana)] == [4 * MB, MB]
    assert Invitation.objects.get().maker == table.gm.user
