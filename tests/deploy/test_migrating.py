"""What `migrate` does before it changes a database."""

import io
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import call_command
from django.db import DatabaseError

from deploy.backup import writing
from deploy.backup.database import schema_lock
from tests.deploy.test_backup import (  # noqa: F401 (two are fixtures)
    KNOWN,
    Site,
    manifest_of,
    restored,
    restored_to_postgres,
)
from tests.support.server import eventually


def set_back(site):
    """Two migrations are then pending."""
    for app, name in (
        ("sessions", "0001_initial"),
        ("admin", "0003_logentry_add_action_flag_choices"),
    ):
        site.sql(f"DELETE FROM django_migrations WHERE app = '{app}' AND name = '{name}'")
    site.sql("DROP TABLE django_session")
    return site


@pytest.fixture
def old(restored, tmp_path):  # noqa: F811 (a fixture)
    return set_back(Site(shutil.copytree(restored.data, tmp_path / "site")))


@pytest.fixture
def old_postgres(restored_to_postgres, postgres, tmp_path):  # noqa: F811 (a fixture)
    return set_back(Site(tmp_path / "site", postgres.new_database(like=restored_to_postgres.url)))


@pytest.fixture(params=["old", "old_postgres"])
def either(request):
    return request.getfixturevalue(request.param)


def applied(site):
    return site.sql("SELECT app, name FROM django_migrations ORDER BY id")


def test_a_database_is_backed_up_only_when_it_is_about_to_change(either):
    (either.data / "backups").mkdir()
    earlier = [either.data / f"backups/before-migrating-200{n}-01-01T000000Z.zip" for n in range(6)]
    for file in earlier:
        file.touch()
    either.run("migrate", "--plan")
    assert either.saved() == earlier
    output = either.run("migrate", "--verbosity", 0)
    *kept, new = either.saved()
    assert (kept, str(new) in output) == (earlier[2:], True)
    assert "sessions.0001_initial" not in manifest_of(new)["migrations"]
    assert either.sql("SELECT * FROM django_session") == []
    assert (either.run("migrate", "--verbosity", 0), either.saved()) == ("", [*kept, new])


def test_nothing_is_migrated_if_the_backup_fails(either):
    before = applied(either)
    (either.data / "backups").touch()
    either.refuses("not migrated, since it could not be backed up", "migrate")
    assert applied(either) == before


def test_an_upgrade_that_fails_halfway_changes_nothing(either):
    either.sql("CREATE TABLE django_session (in_the_way integer)")
    before = applied(either)
    with pytest.raises(DatabaseError, match="already exists"):
        either.run("migrate")
    assert applied(either) == before


def test_a_downgrade_is_refused_until_the_automatic_backup_is_restored(old, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(writing, "release", lambda: "99.0")
        old.run("migrate")
    old.sql("INSERT INTO django_migrations VALUES (NULL, 'combat', '9999_later', '2999-01-01')")
    old.refuses("does not know combat.9999_later.*--replace", "migrate")
    old.refuses("does not know combat.9999_later", "backup", old.data)
    old.run("restore", *old.saved(), "--replace")
    assert len(old.saved("set-aside-*.sqlite3")) == 1
    assert old.run("migrate", "--verbosity", 0) == ""
    assert f"{KNOWN['events']} events, all sound" in old.run("verify")


def test_a_damaged_database_is_named_with_the_cure(old):
    old.file.write_bytes(b"\xff" * 4096)
    old.refuses("not a database.*restore --replace", "migrate")


def test_servers_that_start_together_back_up_and_migrate_postgres_once(old_postgres, tmp_path):
    shared = old_postgres

    def migrate():
        with shared.connected():
            call_command("migrate", stdout=(output := io.StringIO()))
        return "Applying" in output.getvalue()

    with shared.open(), ThreadPoolExecutor() as pool, schema_lock():
        servers = [pool.submit(migrate) for _ in range(2)]
        eventually(lambda: len(shared.sql("SELECT 1 FROM pg_locks WHERE NOT granted")) == 2)
    assert sorted(server.result() for server in servers) == [False, True]
    (saved,) = shared.saved()
    (copy := Site(tmp_path / "copy")).run("restore", saved)
    assert f"{KNOWN['events']} events, all sound" in copy.run("verify")
    assert manifest_of(saved)["secret_key"] == ""


def test_an_empty_database_is_not_backed_up(database_url, tmp_path):
    (new := Site(tmp_path, database_url)).run("migrate", "contenttypes")
    assert new.saved() == []
