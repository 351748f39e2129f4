"""Imports, purges and rebuilds go in steps, and nobody sees one that is half done."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from types import SimpleNamespace
from uuid import uuid4

import pytest
from django.core.management import call_command
from django.db import connection
from django.test import Client

from campaigns.models import Campaign, User
from campaigns.progress import Unwanted, listener
from combat import scratch
from combat.admin.users import PacedUserAdmin
from combat.log import limbo, pacing, sweeping
from combat.log.erasing import erase
from combat.log.folding import Fold
from combat.log.purging import withdraw
from combat.models import Event, Log, Snapshot
from deploy.backup.schema import Schema
from tests.support.api import problem
from tests.support.campaign import import_as, is_sound
from tests.support.errands import in_this_process
from tests.support.exports import endless_chatter
from tests.support.server import PASSWORD


@contextmanager
def at_each_report(look):
    token = listener.set(look)
    try:
        yield
    finally:
        listener.reset(token)


def administrator():
    client, root = Client(), User.objects.create_superuser("root")
    client.force_login(root, "django.contrib.auth.backends.ModelBackend")
    return client


def in_another_connection(work):
    def closing():
        try:
            return work()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(closing).result()


def test_a_step_is_bounded_in_rows_and_in_bytes():
    sizes = [1] * 450 + [200_000, 200_000, 5_000_000, 1]
    assert list(map(len, pacing.portions(sizes, int))) == [200, 200, 51, 1, 1, 1]


def test_nobody_sees_a_campaign_that_is_half_imported(table, capsys, monkeypatch):
    monkeypatch.setattr("combat.log.export.importing._PAID_AT_ONCE", 0)
    admin, seen = administrator(), []
    tables = [each for each in Schema.present().tables() if each.name != "django_session"]

    def sights():
        call_command("verify")
        pages = ("campaigns/campaign/", "combat/event/", "combat/event/?q=Hello")
        return (
            table.gm.client.get("/api/v1/campaigns").json(),
            table.gm.client.get("/api/v1/auth/storage").json(),
            capsys.readouterr().out,
            ["Chatter" in admin.get(f"/admin/{page}").text for page in pages],
            {each.name: len(list(each.select())) for each in tables},
        )

    def look(progress):
        if progress.doing == "importing" and not seen:
            seen.extend([Event.objects.count(), sights()])

    before = sights()
    with at_each_report(look):
        assert import_as(table.gm, endless_chatter("gm", 210)).status_code == 201
    assert seen == [200, before]
    assert all(now != then for now, then in zip(sights(), before, strict=True))


def test_an_import_folds_outside_its_steps_and_a_sweep_leaves_it_alone(
    transactional_db, table, monkeypatch
):
    apply, locked, stored = Fold.apply, [], []

    def watched(fold, entries):
        locked.append(connection.in_atomic_block)
        in_another_connection(sweeping.sweep)
        stored.append(in_another_connection(Event.objects.count))
        apply(fold, entries)

    with monkeypatch.context() as patch:
        patch.setattr(Fold, "apply", watched)
        assert import_as(table.gm, endless_chatter("gm", 450)).status_code == 201
    assert (locked, stored) == ([False] * 3, [200, 400, 450])
    assert is_sound(Campaign.objects.get(name="Chatter").pk)


def test_sqlite_rests_between_steps_and_then_waits_for_the_disk_again(transactional_db):
    if connection.vendor != "sqlite":
        pytest.skip("PostgreSQL has many writers")

    def begin():
        with pacing.step():
            return time.time()

    with pacing.step():
        time.sleep(0.03)
        ended = time.time()
    assert in_another_connection(begin) - ended >= 0.05
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA synchronous").fetchone() == (2,)  # FULL


def test_an_import_stops_while_sqlite_still_has_room_to_take_it_back(table, monkeypatch):
    if connection.vendor != "sqlite":
        pytest.skip("PostgreSQL's disk is out of sight")

    def filling(path):
        return SimpleNamespace(free=-(2**40) if Event.objects.exists() else 2**40)

    monkeypatch.setattr("shutil.disk_usage", filling)
    assert problem(import_as(table.gm, endless_chatter("gm", 3))) == (507, "disk_full")
    assert (Campaign.even_in_limbo.count(), Event.objects.count()) == (1, 0)


def test_an_import_that_was_swept_after_all_is_never_opened(table):
    def begin_erasing(progress):
        Campaign.even_in_limbo.filter(in_limbo=True).update(archived=True)

    with at_each_report(begin_erasing), pytest.raises(Campaign.DoesNotExist):
        import_as(table.gm, endless_chatter("gm", 3))
    assert Campaign.even_in_limbo.get() == table.campaign


def test_a_purge_hides_at_once_and_a_sweep_finishes_it(table):
    id = import_as(table.gm, endless_chatter("gm", 450)).json()["id"]
    table.gm.send("say", text="Still here.")

    def die_in_the_middle(progress):
        if progress.done:
            raise SystemExit

    campaign = Campaign.objects.get(pk=id)
    with pytest.raises(SystemExit), at_each_report(die_in_the_middle), limbo.attended(campaign.pk):
        withdraw(campaign)
    assert table.gm.client.get(f"/api/v1/campaigns/{id}/state").status_code == 404
    assert Event.objects.filter(log=id).count() == 250
    sweeping.sweep()
    erase(table.campaign.pk)  # which is not in limbo
    assert Campaign.even_in_limbo.get().pk == Log.objects.get().pk == Event.objects.get().log_id
    assert not Snapshot.objects.exists()


def test_a_sweep_takes_only_the_files_that_nobody_holds():
    with scratch.held() as mine:
        left = mine.with_name(uuid4().hex)
        for each in (mine, left, left.with_suffix(".lock")):
            each.touch()
        scratch.sweep()
        assert sorted(mine.parent.iterdir()) == [mine, mine.with_suffix(".lock")]
    assert not list(mine.parent.iterdir())


@pytest.mark.parametrize(
    "visit", [lambda gm: gm.get("state"), lambda gm: gm.post({"type": "roll"})], ids=["GET", "POST"]
)
def test_an_upgrade_rebuilds_in_an_errand_with_no_lock_whoever_hangs_up(
    transactional_db, table, monkeypatch, visit
):
    for _ in range(3):
        table.gm.send("roll")
    Log.objects.update(projection="older", state="unreadable")
    locked = []

    def carry_out(work):
        locked.append(connection.in_atomic_block)
        return in_this_process(work)

    def hang_up(progress):
        raise Unwanted

    monkeypatch.setattr("campaigns.errands.runners.carry_out", carry_out)
    monkeypatch.setattr("combat.log.projection.BATCH", 2)
    with at_each_report(hang_up):
        assert visit(table.gm).status_code == 200
    assert locked == [False]
    assert is_sound(table.campaign.pk)


def test_the_admin_hashes_and_lists_a_users_rows_with_no_lock(transactional_db, monkeypatch):
    admin, locked = administrator(), []

    def watched(work):
        return lambda *args: locked.append(connection.in_atomic_block) or work(*args)

    for owner, name in ((User, "set_password"), (PacedUserAdmin, "get_deleted_objects")):
        monkeypatch.setattr(owner, name, watched(getattr(owner, name)))
    form = {"username": "eve", "password1": PASSWORD, "password2": PASSWORD}
    admin.post("/admin/campaigns/user/add/", form)
    eve = User.objects.get(username="eve")
    assert eve.check_password(PASSWORD)
    admin.post(f"/admin/campaigns/user/{eve.pk}/delete/", {"post": "yes"})
    assert (locked, User.objects.count()) == ([False, False], 1)
