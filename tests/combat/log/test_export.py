import io
import json
import random
from hashlib import sha256
from types import SimpleNamespace
from uuid import UUID
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from django.core.management import CommandError, call_command

from campaigns.models import Campaign, EmptySeat
from combat.log import pacing
from combat.log.codec import chain
from combat.log.export import writing
from combat.log.export.reading import BadExport, ExportFile
from combat.models import Event, Log, Picture
from tests.combat.pictures.test_pictures import picture, upload
from tests.support.api import post, problem
from tests.support.campaign import import_as, is_sound, play

_exports = []


@pytest.fixture
def export(table):
    assert list(play(table, 2, 60))
    table.gm.send("set_map", columns=6, rows=6)
    assert upload(table.gm, picture()).status_code == 200
    table.bo.send("say", text="A line\u2028break, \0 and 🗡", to="gm")
    return table.gm.get("export").getvalue()


@pytest.fixture
def any_export(request):
    """Made once, for tests that do not look at the campaign that it came from."""
    if not _exports:
        _exports.append(request.getfixturevalue("export"))
    return _exports[0]


def unpacked(export):
    archive = ZipFile(io.BytesIO(export))
    return {name: archive.read(name) for name in archive.namelist()}


def packed(files):
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def with_lines(change):
    def changed(files):
        return files | {"events.jsonl": b"".join(change(files["events.jsonl"].splitlines(True)))}

    return changed


def with_manifest(old, new):
    return lambda files: files | {"campaign.json": files["campaign.json"].replace(old, new)}


def with_a_new_chain(old, new):
    """What a newer release, or a careful forger, would write."""

    def changed(files):
        hash, lines = "", []
        for line in files["events.jsonl"].splitlines():
            body = line[line.index(b'"event":') + 8 : -1].replace(old, new).decode()
            hash = chain(hash, body)
            lines.append(f'{{"hash":"{hash}","event":{body}}}\n')
        manifest = json.loads(files["campaign.json"])
        manifest["campaign"]["hash"] = hash
        compact = json.dumps(manifest["campaign"], separators=(",", ":"), ensure_ascii=False)
        manifest["checksum"] = sha256(compact.encode()).hexdigest()
        return files | {"events.jsonl": "".join(lines), "campaign.json": json.dumps(manifest)}

    return changed


def stored(campaign):
    log = Log.objects.get(pk=campaign)
    events = Event.objects.filter(log=log).order_by("seq").values_list("body", "hash", "time")
    pictures = {each.digest: bytes(each.content) for each in Picture.objects.filter(log=log)}
    return log.state, log.hash, list(events), pictures


def test_an_import_has_the_same_state_hashes_and_pictures(table, export, monkeypatch):
    monkeypatch.setattr(pacing, "STEP_ROWS", 25)
    monkeypatch.setattr(writing, "BATCH", 30)
    copy = import_as(table.stranger, table.gm.get("export").getvalue()).json()
    assert (copy["name"], copy["role"]) == ("The Salt Road", "gm")
    assert stored(copy["id"]) == stored(table.campaign.pk)
    assert stored(copy["id"])[-1]
    assert is_sound(UUID(copy["id"]))
    assert post(table.stranger.client, f"campaigns/{copy['id']}/commands", {"type": "roll"}).json()[
        "events"
    ]


def test_a_campaign_with_no_events_can_be_moved(table):
    assert import_as(table.ana, table.gm.get("export").getvalue()).status_code == 201


def test_an_invitation_to_an_empty_seat_gives_back_its_characters_and_secrets(table, export):
    gm, route = table.stranger.client, f"campaigns/{import_as(table.stranger, export).json()['id']}"
    assert table.bo.client.get(f"/api/v1/{route}").status_code == 404
    empty = gm.get(f"/api/v1/{route}/members").json()["empty_seats"]
    assert [each["username"] for each in empty] == ["ana", "bo", "fan"]
    link = f"invitations/{post(gm, f'{route}/invitations', {'seat': 3}).json()['token']}"
    assert problem(post(gm, link)) == (409, "already_seated")
    assert post(table.fan.client, link).json()["role"] == "player"
    assert post(table.ana.client, link).status_code == 404
    for view in ("state", "cards"):
        assert table.fan.client.get(f"/api/v1/{route}/{view}").json() == table.bo.get(view).json()
    newcomer = post(gm, f"{route}/invitations").json()["token"]
    post(table.ana.client, f"invitations/{newcomer}")
    assert table.ana.client.get(f"/api/v1/{route}/state").json()["you"]["member"] == 5


@pytest.mark.parametrize(
    "change",
    [
        lambda files: (
            {f"The Salt Road/{name}": content for name, content in files.items()}
            | {"__MACOSX/The Salt Road/._campaign.json": b"\0"}
        ),
        with_lines(lambda lines: [b"\xef\xbb\xbf", *(e[:-1] + b"\r\n" for e in lines), b"\r\n"]),
        with_manifest(b"\n", b"\r\n"),
        with_a_new_chain(b"", b""),
    ],
    ids=["in a folder", "events through Windows", "manifest through Windows", "as documented"],
)
def test_an_export_that_was_unpacked_and_packed_again_still_opens(table, export, change):
    copy = import_as(table.ana, packed(change(unpacked(export)))).json()
    assert stored(copy["id"]) == stored(table.campaign.pk)


def with_picture(content):
    def changed(files):
        (name,) = [each for each in files if each.startswith("pictures/")]
        return {key: value for key, value in (files | {name: content}).items() if value}

    return changed


BROKEN = "broken_export"
REFUSED = {
    "an edited event": (
        with_lines(
            lambda lines: [*lines[:6], lines[6].replace(b'"seq":7', b'"seq": 7'), *lines[7:]]
        ),
        BROKEN,
        "Event 7 does not match its hash",
    ),
    "a dropped event": (
        with_lines(lambda lines: lines[:6] + lines[7:]),
        BROKEN,
        "Event 7 does not",
    ),
    "a dropped ending": (with_lines(lambda lines: lines[:-1]), BROKEN, "It should have"),
    "half a line": (
        with_lines(lambda lines: [*lines[:8], lines[8][:40]]),
        BROKEN,
        "Event 9 cannot",
    ),
    "a promoted member": (with_manifest(b'"spectator"', b'"gm"'), BROKEN, "checksum"),
    "another picture": (with_picture(picture("WEBP")), BROKEN, "is not the picture"),
    "no picture": (with_picture(None), BROKEN, ".webp is missing"),
    "a newer format": (with_manifest(b'"version": 1', b'"version": 2'), "newer_export", "format 2"),
    "a newer event": (
        with_a_new_chain(b'"type":"said"', b'"type":"sung"'),
        BROKEN,
        "newer Fleshwound",
    ),
    "a lost sheet": (with_a_new_chain(b'"sheet":2,', b'"sheet":1,'), BROKEN, "damaged"),
    "an endless list of files": (
        lambda files: files | {f"{number:60000}": b"" for number in range(70)},
        BROKEN,
        "list of files may be 4 MB",
    ),
    "another archive": (lambda files: {"notes.txt": b"Hello"}, "not_an_export", "campaign.json"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_bad_export_is_refused_whole_with_the_reason(table, any_export, case, monkeypatch):
    change, code, reason = REFUSED[case]
    monkeypatch.setattr(pacing, "STEP_ROWS", 5)  # so that some is stored before the fault is met
    events = Event.objects.count()
    response = import_as(table.ana, packed(change(unpacked(any_export))))
    assert problem(response) == (422, code)
    assert reason in response.json()["detail"]
    assert (Campaign.even_in_limbo.count(), Event.objects.count()) == (1, events)
    assert not EmptySeat.objects.exists()


@pytest.mark.embedded_only
def test_no_cut_and_no_changed_byte_goes_unnoticed(table, export):
    def read(content):
        file = ExportFile(io.BytesIO(content))
        return file.contents, [body for _, body, _ in file.events()], list(file.pictures())

    chance, whole = random.Random(0), read(export)
    for length in (0, 1, 2, 500, len(export) // 2, len(export) - 1):
        with pytest.raises(BadExport):
            read(export[:length])
    # The headers at either end are where a ZIP reader stumbles.
    for place in [*range(60), *range(-330, 0), *chance.sample(range(len(export)), 60)]:
        damaged = bytearray(export)
        damaged[place] ^= 1 << chance.randrange(8)
        try:
            assert read(bytes(damaged)) == whole
        except BadExport:
            continue


def test_an_upload_may_be_only_so_large_packed_or_unpacked(table, export, settings):
    settings.MAX_IMPORT_BYTES = len(export) - 1
    assert problem(import_as(table.ana, export)) == (413, "too_large")
    settings.MAX_IMPORT_BYTES = 2 * len(export)
    bomb = packed(unpacked(export) | {"padding": bytes(30 * len(export))})
    assert problem(import_as(table.ana, bomb)) == (413, "too_large")


@pytest.mark.embedded_only
def test_the_command_says_in_words_that_the_disk_is_full(export, tmp_path, monkeypatch):
    (tmp_path / "salt.zip").write_bytes(export)
    monkeypatch.setattr(pacing.shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    with pytest.raises(CommandError, match="disk"):
        call_command("import", tmp_path / "salt.zip")


def test_the_commands_map_members_to_accounts(table, export, tmp_path, capsys):
    file = str(tmp_path / "salt.zip")
    call_command("export", str(table.campaign.pk), file)
    with pytest.raises(CommandError, match="--force"):
        call_command("export", str(table.campaign.pk), file)
    for pair, reason in (
        ("gm=nobody", "no account"),
        ("gm=", "None of its GMs"),
        ("x=bo", "one of"),
    ):
        with pytest.raises(CommandError, match=reason):
            call_command("import", file, "--member", pair)
    call_command("import", file, "--member", "ana=stranger", "--member", "fan=")
    copy = Campaign.objects.exclude(pk=table.campaign.pk).get()
    seats = {each.number: each.user.username for each in copy.members.all()}
    assert seats == {1: "gm", 2: "stranger", 3: "bo"}
    shown = capsys.readouterr()
    assert Log.objects.get(pk=table.campaign.pk).hash in shown.out
    assert "0%" in shown.err
