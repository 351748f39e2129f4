"""Backup and restore, in this process, on databases other than the suite's own."""

import errno
import io
import json
import os
import random
import shutil
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from zipfile import ZipFile

import psycopg
import pytest
from django.contrib.auth.models import Permission
from django.core.management import CommandError
from django.db import DatabaseError
from django.test import Client

from campaigns import resets
from campaigns.first_run import setup_token
from campaigns.models import Campaign, Invitation, User
from combat.models import Event, Log, Picture
from deploy.backup import loading, writing
from deploy.backup.reading import BackupFile
from deploy.data import secret_key, sole_use
from tests.combat.log.test_export import packed, unpacked
from tests.support.api import post
from tests.support.server import PASSWORD, ROOT, environment, eventually
from tests.support.site import Site

STORED = Path(__file__).parent / "formats" / "backup-1.zip"
KNOWN = json.loads(STORED.with_suffix(".json").read_text())
EVENTS = "tables/combat_event.jsonl"


@pytest.fixture(scope="module", autouse=True)
def restored(django_db_blocker, tmp_path_factory):
    with django_db_blocker.unblock():
        site = Site(tmp_path_factory.mktemp("restored"))
        site.run("restore", STORED)
        yield site


@pytest.fixture
def site(restored, tmp_path):
    return Site(shutil.copytree(restored.data, tmp_path / "site"))


@pytest.fixture(scope="module")
def restored_to_postgres(restored, postgres, tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("restored"), postgres.new_database())
    site.run("restore", STORED)
    return site


@pytest.fixture
def postgres_site(restored_to_postgres, postgres, tmp_path):
    data = shutil.copytree(restored_to_postgres.data, tmp_path / "postgres")
    return Site(data, postgres.new_database(like=restored_to_postgres.url))


@pytest.fixture(params=["site", "postgres_site"])
def either(request):
    return request.getfixturevalue(request.param)


def manifest_of(file):
    return json.loads(ZipFile(file).read("backup.json"))["backup"]


def assert_plays_on(site):
    assert "all sound" in site.run("verify")
    with site.open():
        gm, ana = Client(headers={"Authorization": f"Bearer {KNOWN['token']}"}), Client()
        ana.cookies["sessionid"] = KNOWN["cookie"]
        assert ana.get("/api/v1/auth/account").status_code == 401
        newcomer = {"new_account": {"username": "dee", "password": "a long enough password"}}
        assert post(Client(), f"invitations/{KNOWN['invitation']}", newcomer).status_code == 404
        invitation = Invitation.objects.get(pk=KNOWN["invitation"].partition(".")[0])
        assert post(Client(), f"invitations/{invitation.token}", newcomer).status_code == 200
        route, key = f"campaigns/{KNOWN['campaign']}/commands", {"Idempotency-Key": "new"}
        assert post(gm, route, {"type": "roll", "text": "3d"}, headers=key).status_code == 200
        assert Event.objects.get(seq=KNOWN["events"]).hash == KNOWN["hash"]
        assert Permission.objects.filter(codename="view_simulation").count() == 1
        with pytest.raises(DatabaseError, match="immutable"):
            Event.objects.update(body="")


def test_a_stored_backup_restores_whole(either):
    assert_plays_on(either)
    with either.open():
        assert sha256(Picture.objects.get().content).hexdigest() == KNOWN["picture"]
        assert User.objects.get(username="fan").get_all_permissions() == {"combat.view_event"}
        assert User.objects.get(username="root").last_name == "Coração\t\\N\r\n"
    assert {path.stat().st_mode & 0o777 for path in either.files()} == {0o600}


def test_moving_to_postgres_and_back_changes_no_row(site, database_url, tmp_path):
    there, back = Site(tmp_path / "there", database_url), Site(tmp_path / "back")
    files = [tmp_path / f"{n}.zip" for n in range(3)]
    with site.open():
        Campaign.objects.create(name="Half imported", in_limbo=True)
    site.run("backup", files[0])
    there.sql("CREATE TABLE someone_elses (n integer)")
    there.run("migrate")  # as a first `serve` would
    there.run("restore", files[0])
    there.run("backup", files[1])
    back.run("restore", files[1])
    back.run("backup", files[2])
    first, *others = (manifest_of(file) | {"made": None} for file in files)
    assert others == [first, first]
    tables = set(site.sql("SELECT name FROM sqlite_master WHERE type = 'table'"))
    left_out = {name for (name,) in tables} - set(first["tables"])
    assert left_out == {"django_migrations", "sqlite_sequence", "combat_unsealed"}
    assert back.sql("SELECT name FROM campaigns_campaign WHERE in_limbo") == []
    assert there.sql("SELECT * FROM someone_elses") == there.saved() == []
    assert_plays_on(there)
    assert_plays_on(back)


def test_a_backup_is_of_one_moment_and_play_goes_on(either, tmp_path, monkeypatch):
    write_table, said, done = writing._write_table, [], threading.Event()

    def play():
        while not done.wait(0.005):
            either.say("Still here.")
            said.append(1)

    def write_after_more_play(zip, table):
        if table.name.startswith("combat_"):
            before = len(said)
            eventually(lambda: len(said) > before + 2, 4)
        return write_table(zip, table)

    monkeypatch.setattr(writing, "_write_table", write_after_more_play)
    with ThreadPoolExecutor() as pool:
        players = [pool.submit(play) for _ in range(2)]
        try:
            either.run("backup", tmp_path / "live.zip")
        finally:
            done.set()
    assert [player.result() for player in players] == [None, None]
    copy = Site(tmp_path / "copy")
    copy.run("restore", tmp_path / "live.zip")
    assert "all sound" in copy.run("verify")
    with copy.open():
        assert Event.objects.count() == Log.objects.get().seq < KNOWN["events"] + len(said) - 12


def test_an_older_schema_is_backed_up_as_it_is_and_restored_up_to_date(
    site, database_url, tmp_path
):
    site.run("migrate", "combat", "0002")
    site.run("backup", old := site.data / "old.zip")
    assert "combat_picture" not in manifest_of(old)["tables"]
    for each in (Site(tmp_path / "new"), Site(tmp_path / "postgres", database_url)):
        each.run("restore", old)
        each.run("migrate", "--check")
        assert_plays_on(each)


def test_replacing_saves_what_was_there(either):
    either.say("Since the backup.")
    (either.data / "secret_key").write_text("a later key")
    either.refuses("--replace", "restore", STORED)
    output = either.run("restore", STORED, "--replace")
    (saved,) = either.saved()
    assert str(saved) in output
    assert manifest_of(saved)["tables"]["combat_event"]["rows"] == KNOWN["events"] + 1
    assert either.sql("SELECT count(*) FROM combat_event") == [(KNOWN["events"],)]
    assert secret_key(either.data) == "a later key"


def test_a_backup_lets_its_finder_in_as_nobody(either, tmp_path):
    with either.open():
        ana = User.objects.get(username="ana")
        ana.set_password(PASSWORD)
        ana.save()
        User.objects.update(is_superuser=False)
        browser, login = Client(), {"username": "ana", "password": PASSWORD}
        post(browser, "auth/login", login)
        post(Client(), "auth/login", {"username": "a password in the wrong box", "password": "?"})
        invitation = Invitation.objects.get(pk=KNOWN["invitation"].partition(".")[0]).token
        secrets = [secret_key(either.data), browser.cookies["sessionid"].value, KNOWN["token"]]
        secrets += [invitation, resets.token_for(ana), link := setup_token(), "in the wrong box"]
    either.run("backup", file := tmp_path / "found.zip")
    content = b"".join(unpacked(file.read_bytes()).values())
    assert [each for each in secrets if each.encode() in content] == []
    assert manifest_of(file)["secret_key"] == ""

    either.run("restore", file, "--replace")
    with either.open():
        assert browser.get("/api/v1/auth/account").status_code == 401
        assert post(Client(), "auth/setup", login | {"token": link}).status_code == 403
        assert post(browser, "auth/login", login).status_code == 200
        assert browser.get(f"/api/v1/invitations/{invitation}").status_code == 200


def test_a_key_that_a_backup_holds_does_not_outlast_its_restore(site, monkeypatch):
    exposed = manifest_of(STORED)["secret_key"]
    (site.data / "secret_key").write_text(exposed)
    assert "will make a new one" in site.run("restore", STORED, "--replace")
    assert secret_key(site.data) != exposed
    (site.data / "secret_key").write_text(exposed)
    monkeypatch.setenv("FLESHWOUND_SECRET_KEY", exposed)
    assert "FLESHWOUND_SECRET_KEY. Change it" in site.run("restore", STORED, "--replace")
    assert site.sql("SELECT * FROM django_session") == []


@pytest.mark.parametrize("damage", ["header", "events"])
def test_a_damaged_database_is_moved_aside(site, damage):
    ((page,),) = site.sql("SELECT rootpage FROM sqlite_master WHERE name = 'combat_event'")
    ((size,),) = site.sql("PRAGMA page_size")
    with site.file.open("r+b") as file:
        file.seek(0 if damage == "header" else (page - 1) * size)
        file.write(b"\xff" * size)
    damaged = site.file.read_bytes()
    site.refuses("Cannot read the database.*restore --replace", "backup", site.data)
    site.refuses("--replace", "restore", STORED)
    assert "could not be backed up" in site.run("restore", STORED, "--replace")
    assert [file.read_bytes() for file in site.saved("*.sqlite3")] == [damaged]
    assert site.saved("*key") == []
    assert "all sound" in site.run("verify")


def test_a_value_that_would_not_restore_fails_the_backup(site):
    site.sql("UPDATE combat_simulation SET fights = 'many'")
    before = site.files()
    site.refuses("combat_simulation has a bad value", "backup", site.data)
    assert site.files() == before


def test_a_full_disk_leaves_the_present_data(either, monkeypatch):
    def fill_the_disk():
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    either.say("Since the backup.")
    (either.data / "secret_key").write_text("a later key")
    before = either.files()
    monkeypatch.setattr(loading, "bring_up_to_date", fill_the_disk)
    either.refuses("Nothing was restored: No space left", "restore", STORED, "--replace")
    assert either.files() == before
    assert either.sql("SELECT count(*) FROM combat_event") == [(KNOWN["events"] + 1,)]


def test_a_killed_restore_leaves_the_present_data_and_can_be_repeated(site):
    site.say("Since the backup.")
    script = (
        "import django, os; django.setup(); from deploy.backup import loading; "
        "loading.bring_up_to_date = lambda: os.kill(os.getpid(), 9); "
        "from deploy.cli import main; main()"
    )
    command = [sys.executable, "-c", script, "restore", STORED, "--replace"]
    env = environment(site.data, DJANGO_SETTINGS_MODULE="deploy.settings")
    assert subprocess.run(command, cwd=ROOT, env=env, timeout=60).returncode == -9
    assert f"{KNOWN['events'] + 1} events, all sound" in site.run("verify")
    site.run("restore", STORED, "--replace")
    assert f"{KNOWN['events']} events, all sound" in site.run("verify")
    assert sorted(path.name for path in site.files()) == ["fleshwound.sqlite3", "secret_key"]


def test_a_database_in_use_is_not_restored(site, postgres_site):
    with sole_use(site.data, ""):
        site.refuses("Another Fleshwound", "restore", STORED, "--replace")
    with closing(sqlite3.connect(site.file)) as worker:
        worker.execute("SELECT 1 FROM combat_chunk").fetchall()
        site.refuses("such as a worker", "restore", STORED, "--replace")
    with psycopg.connect(postgres_site.url):
        postgres_site.refuses("other connections", "restore", STORED, "--replace")
    assert site.saved() == postgres_site.saved() == []


def rewritten(**changes):
    """With a good checksum, as another release would write it."""
    files = unpacked(STORED.read_bytes())
    manifest = json.loads(files["backup.json"])
    manifest["backup"] |= changes
    compact = json.dumps(manifest["backup"], separators=(",", ":"))
    manifest["checksum"] = sha256(compact.encode()).hexdigest()
    return packed(files | {"backup.json": json.dumps(manifest)})


def edited(path, old, new):
    files = unpacked(STORED.read_bytes())
    return packed(files | {path: files[path].replace(old, new, 1)})


def without(path):
    return packed({k: v for k, v in unpacked(STORED.read_bytes()).items() if k != path})


BAD_FILES = {
    "which is a ZIP file": lambda: b"SQLite format 3\0",
    "cut short": lambda: STORED.read_bytes()[:-100],
    "fleshwound import": (ROOT / "tests/combat/formats/export-1.zip").read_bytes,
    "not from Fleshwound": lambda: edited("backup.json", b"fleshwound-backup", b"other"),
    "in format 2": lambda: edited("backup.json", b'"version": 1', b'"version": 2'),
    "newer Fleshwound, 99.0": lambda: rewritten(release="99.0"),
    "lacks the migration combat.9999_later": lambda: rewritten(migrations=["combat.9999_later"]),
    "not those that its migrations make": lambda: rewritten(tables={}),
    "backup.json does not match": lambda: edited("backup.json", b"the-key", b"a-key"),
    "event.jsonl does not match": lambda: edited(EVENTS, b"Straw", b"Steel"),
    "should have 127 rows, and has 126": lambda: edited(EVENTS, b"\n", b""),
    "picture.jsonl is missing": lambda: without("tables/combat_picture.jsonl"),
}


@pytest.mark.parametrize("reason", BAD_FILES)
def test_a_bad_file_is_refused_with_the_reason(site, tmp_path, reason):
    (tmp_path / "bad.zip").write_bytes(BAD_FILES[reason]())
    before = site.files()
    site.refuses(reason, "restore", tmp_path / "bad.zip", "--replace")
    assert (site.files(), site.saved()) == (before, [])


def rows_of(content):
    backup = BackupFile(io.BytesIO(content))
    return backup.contents, [list(backup.rows(table)) for table in backup.tables]


def test_no_changed_byte_goes_unnoticed():
    whole, chance, refused = STORED.read_bytes(), random.Random(0), 0
    expected = rows_of(whole)
    for place in chance.sample(range(len(whole)), 6) + chance.sample(range(-2000, 0), 6):
        changed = bytearray(whole)
        changed[place] ^= 1 << chance.randrange(8)
        try:
            assert rows_of(changed) == expected
        except CommandError:
            refused += 1
    assert refused > 5


@pytest.mark.parametrize("slash", ["/", "\\"])
def test_a_backup_that_was_unpacked_and_packed_again_still_opens(slash):
    files = {"My backup/": b"", "My backup/.DS_Store": b"?", "__MACOSX/._backup.json": b"?"}
    for name, content in unpacked(STORED.read_bytes()).items():
        files[f"My backup/{name}"] = b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n")
    repacked = packed({name.replace("/", slash): content for name, content in files.items()})
    assert rows_of(repacked) == rows_of(STORED.read_bytes())


def test_a_file_is_private_and_replaced_only_by_force_and_whole(site, tmp_path, monkeypatch):
    file = tmp_path / "out" / "backup.zip"
    site.refuses("Cannot write.*No such file", "backup", file)
    site.refuses("Cannot read.*No such file", "restore", file)
    file.parent.mkdir()
    file.write_text("Precious")
    site.refuses("--force", "backup", file)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", lambda descriptor: os.fstat(-1))
        site.refuses("Cannot write", "backup", file, "--force")
    assert [each.read_text() for each in file.parent.iterdir()] == ["Precious"]
    assert "6 accounts, 1 campaign, 127 events, 1 picture" in site.run("backup", file, "--force")
    assert file.stat().st_mode & 0o777 == 0o600


def test_a_folder_keeps_only_so_many_dated_backups(site, tmp_path):
    folder = tmp_path / "nightly"
    site.refuses("no folder", "backup", f"{folder}/")
    site.refuses("no folder", "backup", folder, "--keep", 2)
    site.refuses("1 or more", "backup", tmp_path, "--keep", 0)
    folder.mkdir()
    dated = [f"fleshwound-{year}-01-01T000000Z.zip" for year in (2001, 2002, 2003, 2999)]
    others = ["fleshwound-2000.zip", "before-migrating-2000-01-01T000000Z.zip", f"{dated[0]}.gpg"]
    for name in (*dated, *others, f".{dated[0]}.killed.partial"):
        (folder / name).touch()
        os.utime(folder / name, (0, 0))
    Site(tmp_path / "mistyped").refuses("is empty", "backup", folder, "--keep", 1)
    new = Path(site.run("backup", folder, "--keep", 2).split()[-1])
    assert {path.name for path in folder.iterdir()} == {new.name, *dated[2:], *others}


def test_a_server_that_has_lost_its_data_keeps_the_backups_that_have_them(site, tmp_path):
    site.run("backup", tmp_path, "--keep", 1)
    with closing(sqlite3.connect(site.file)) as database, database:
        database.execute("DELETE FROM campaigns_user")
    assert "0 accounts" in site.run("backup", tmp_path, "--keep", 1)
    assert len(list(tmp_path.glob("*.zip"))) == 2


def test_a_backup_never_takes_the_place_of_the_database(site):
    site.refuses("the server's own", "backup", site.file, "--force")


def test_root_does_not_restore_into_anothers_folder(site, monkeypatch):
    if os.geteuid() == 0:
        shutil.chown(site.data, "nobody")
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    site.refuses("not as root", "restore", STORED, "--replace")


def test_a_restore_leaves_others_tables_alone(postgres_site):
    postgres_site.sql("CREATE TABLE combat_notes AS SELECT 'not ours' AS note")
    assert "into PostgreSQL" in postgres_site.run("restore", STORED, "--replace")
    assert postgres_site.sql("SELECT note FROM combat_notes") == [("not ours",)]
