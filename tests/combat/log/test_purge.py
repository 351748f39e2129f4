"""A purge saves the campaign first."""

import errno
import shlex
import stat

import pytest
from django.core.management import CommandError, call_command

from campaigns.models import Campaign, EmptySeat
from combat.log import purging
from combat.log.erasing import unsealed
from combat.models import Event
from tests.combat.log.test_export import stored
from tests.combat.pictures.test_pictures import picture, upload
from tests.support.api import problem


@pytest.fixture(autouse=True)
def _played(table, settings, tmp_path):
    settings.DATA = tmp_path / "my data"
    settings.DATA.mkdir()
    table.ana.add("Mira")
    table.gm.send("set_map", columns=6, rows=6)
    upload(table.gm, picture())


def purge(table, *options):
    call_command("purge", str(table.campaign.pk), "--yes", *options)


def bring_back(capsys):
    told = capsys.readouterr().out.partition("To bring it back: ")[2].splitlines()[0]
    call_command(*shlex.split(told)[1:])
    return Campaign.objects.get()


def seats(campaign):
    members = campaign.members.values_list("number", "user", "role")
    return set(members), set(campaign.empty_seats.values_list("number", "username"))


def files(settings):
    return [*settings.DATA.glob("purged/*"), *settings.DATA.glob("scratch/*")]


def test_the_command_that_it_prints_brings_back_everyone_in_his_seat(table, settings, capsys):
    table.bo.member.delete()
    table.fan.member.delete()
    for number, name in ((3, "stranger"), (4, "bo")):
        EmptySeat.objects.create(
            campaign=table.campaign, number=number, username=name, role="player"
        )
    table.campaign.members.create(user=table.bo.user, role="player")
    before = stored(table.campaign.pk), seats(table.campaign)
    purge(table)
    assert not Campaign.even_in_limbo.exists()
    (copy,) = files(settings)
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600
    back = bring_back(capsys)
    assert (stored(back.pk), seats(back)) == before


def test_what_is_played_during_the_copy_is_saved_or_refused(table, monkeypatch, capsys):
    export, answers = purging.export, []

    def with_play(campaign):
        yield from export(campaign)
        answers.append(table.ana.post({"type": "say", "text": "Wait for me!"}))

    monkeypatch.setattr(purging, "export", with_play)
    purge(table)
    taken, refused = answers
    assert problem(refused) == (409, "archived")
    back = bring_back(capsys)
    assert (back.log.seq, back.archived) == (taken.json()["seq"], False)


def test_nothing_is_purged_if_the_disk_fills(table, settings, monkeypatch):
    export, room = purging.export, [True]

    def once(campaign):
        yield from export(campaign)
        if not room:
            raise OSError(errno.ENOSPC, "No space left on device")
        table.ana.send("say", text=f"Is there room? {room.pop()}")

    monkeypatch.setattr(purging, "export", once)
    with pytest.raises(CommandError, match=r"Nothing was purged.*No space left.*--no-copy"):
        purge(table)
    table.ana.send("say", text="Still playing.")
    assert not list(settings.DATA.glob("scratch/*"))


def test_a_broken_log_goes_only_without_a_copy(table, settings):
    with unsealed():
        Event.objects.filter(seq=2).delete()
    with pytest.raises(CommandError, match=r"Nothing was purged.*Event 2 .*--no-copy"):
        purge(table)
    assert Campaign.objects.exists()
    purge(table, "--no-copy")
    assert (Campaign.even_in_limbo.count(), Event.objects.count(), files(settings)) == (0, 0, [])
