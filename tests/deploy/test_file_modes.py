"""Only the server's user can read its secrets, in a folder that anyone can open."""

import os
import runpy
import sqlite3
from contextlib import closing

import pytest

from tests.support.server import ROOT

FILES = [f"fleshwound.sqlite3{ending}" for ending in ("", "-wal", "-shm")] + ["secret_key"]


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("FLESHWOUND_DATA", str(tmp_path))
    monkeypatch.delenv("DATABASE_URL", raising=False)
    tmp_path.chmod(0o755)
    usual = os.umask(0o022)
    yield tmp_path
    os.umask(usual)


def start_any_command():
    return runpy.run_path(str(ROOT / "deploy/settings.py"))["DATABASES"]["default"]["NAME"]


def in_use(path):
    database = sqlite3.connect(path)
    database.executescript("PRAGMA journal_mode=WAL; CREATE TABLE notes (text)")
    return closing(database)


def modes(data, names=FILES):
    return {(data / name).stat().st_mode & 0o777 for name in names}


def test_a_new_database_and_its_journals_are_private(data):
    with in_use(start_any_command()):
        assert modes(data) == {0o600}


@pytest.mark.parametrize("url", ["", "postgresql://gm@localhost/since_moved"])
def test_files_that_anyone_could_read_become_private(data, monkeypatch, url):
    monkeypatch.setenv("DATABASE_URL", url)
    (data / "backups").mkdir()
    aside = "backups/set-aside-2020-01-01T000000Z.sqlite3"
    for name in ("secret_key", aside, "notes.txt"):
        (data / name).write_text("Written before")
    with in_use(data / FILES[0]):
        assert modes(data) == {0o644}
        start_any_command()
        assert modes(data, [*FILES, aside]) == {0o600}
    assert modes(data, [".", "notes.txt"]) == {0o755, 0o644}
