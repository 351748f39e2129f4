import hashlib
import json
import random
from contextlib import suppress

import jsonpatch
import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError, connection, transaction

from campaigns.models import Campaign
from combat.engine.commands.talk import Say
from combat.engine.refusal import Refusal
from combat.engine.scene import Scene
from combat.live.frames import Follower
from combat.log import projection, sql
from combat.log.locking import locked
from combat.log.purging import unsealed
from combat.log.reader import Reader
from combat.log.verifying import first_fault
from combat.log.writer import execute, viewer_of
from combat.models import Event, Log, Snapshot
from tests.support.play import random_command


def play(table, seed, commands):
    """Yields the live state after each command that is carried out."""
    chance, members = random.Random(seed), [table.gm.member, table.ana.member, table.bo.member]
    for _ in range(commands):
        scene = Scene(
            projection.head(table.campaign.pk), Reader(table.campaign.pk), viewer_of(members[0])
        )
        number, command = random_command(chance, scene)
        with suppress(Refusal):
            execute(members[number - 1], command, die=lambda: chance.randint(1, 6))
            yield projection.head(table.campaign.pk)


@pytest.fixture
def played(table):
    assert list(play(table, 0, 120))
    return Log.objects.get()


@pytest.mark.parametrize("seed", range(3))
def test_a_rebuild_gives_the_live_state_now_and_at_every_command(table, seed):
    live = list(play(table, seed, 300))
    with locked(table.campaign.pk) as log:
        assert projection.rebuild(log) == live[-1]
    assert [Reader(log.pk).state_at(state.seq) for state in live] == live
    assert first_fault(log) is None


@pytest.mark.parametrize("seed", range(2))
def test_an_old_view_plus_what_was_sent_equals_a_fresh_fetch(table, seed):
    seats = {viewer_of(seat.member): seat for seat in (table.gm, table.ana, table.fan)}
    follower, skipping = Follower(table.campaign.pk), random.Random(seed)
    states = {viewer: json.loads(follower.opening(viewer, None))["state"] for viewer in seats}
    events, cards = {viewer: [] for viewer in seats}, {viewer: {} for viewer in seats}

    def catch_up():
        for frames in follower.advance(set(seats)):
            for viewer, frame in ((viewer, json.loads(text)) for viewer, text in frames.items()):
                states[viewer] = jsonpatch.apply_patch(states[viewer], frame["patch"])
                events[viewer] += frame["events"]
                cards[viewer] |= {card["id"]: card for card in frame["cards"]}
        for viewer, seat in seats.items():
            assert states[viewer] == seat.get("state").json()

    for _ in play(table, seed, 200):
        if skipping.random() < 0.6:  # a lost wake-up makes one frame of several commands
            catch_up()
    catch_up()
    for viewer, seat in seats.items():
        assert events[viewer] == seat.get("events", limit=1000).json()["events"]
        page = seat.get("cards").json()
        fetched = page["cards"]
        while page["before"]:
            page = seat.get("cards", before=page["before"]).json()
            fetched += page["cards"]
        assert cards[viewer] == {card["id"]: card for card in fetched}


def test_each_hash_covers_the_one_before_and_the_stored_text(played):
    hash = ""
    for event in Event.objects.order_by("seq"):
        hash = hashlib.sha256((hash + event.body).encode()).hexdigest()
        assert event.hash == hash


COPY = (
    "combat_event SELECT {}, seq, type, exchange, author, time, 'x', hash, log_id FROM combat_event"
)


def test_the_database_refuses_to_change_an_event(played):
    statements = ["UPDATE combat_event SET body = 'x'", "DELETE FROM combat_event"]
    if connection.vendor == "sqlite":
        statements += [f"REPLACE INTO {COPY.format(id)}" for id in ("id", "NULL")]
    else:
        statements += ["SET CONSTRAINTS ALL IMMEDIATE; TRUNCATE combat_event"]
    for statement in statements:
        with pytest.raises(IntegrityError, match="immutable"), transaction.atomic():
            connection.cursor().execute(statement)
    assert first_fault(played) is None


@pytest.mark.parametrize(
    ("tamper", "fault"),
    [
        (lambda: Event.objects.filter(seq=7).update(body="{}"), "Event 7 does not match its hash"),
        (
            lambda: Event.objects.filter(seq=7).update(author=9),
            "Event 7 does not match its columns",
        ),
        (lambda: Event.objects.filter(seq=7).delete(), "Event 7 is missing"),
        (lambda: Event.objects.filter(seq__gte=9).delete(), "Event 9 is missing"),
        (lambda: Snapshot.objects.update(state="{}"), "snapshot at event"),
        (lambda: Log.objects.update(state="{}"), "stored state is wrong"),
    ],
)
def test_verify_names_the_first_fault(played, capsys, tamper, fault):
    with unsealed():
        tamper()
    with pytest.raises(CommandError):
        call_command("verify")
    assert fault in capsys.readouterr().out


def test_rebuild_mends_the_projections(played):
    Log.objects.update(state="{}")
    Snapshot.objects.update(state="{}")
    call_command("rebuild")
    assert Log.objects.get().state == played.state


def test_state_that_another_release_stored_is_rebuilt_unasked(table, played):
    before = table.gm.get("state").json()
    Log.objects.update(projection="older", state="unreadable")
    Snapshot.objects.update(state="unreadable")
    assert table.gm.get("state").json() == before


def test_a_failure_half_way_writes_nothing(table, monkeypatch):
    monkeypatch.setattr(sql, "update_log", lambda log: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        table.ana.add("Mira")
    assert Event.objects.count() == 0


def test_purge_erases_one_campaign_and_seals_the_log_again(table, played):
    other = Campaign.objects.create(name="Other").members.create(user=table.gm.user, role="gm")
    execute(other, Say("Still here."))
    with pytest.raises(CommandError, match="--yes"):
        call_command("purge", str(played.pk))
    call_command("purge", str(played.pk), "--yes")
    assert {event.log_id for event in Event.objects.all()} == {Campaign.objects.get().pk}
    with pytest.raises(IntegrityError):
        Event.objects.all().delete()
