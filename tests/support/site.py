"""An installation other than the suite's own, run in this process."""

import io
from contextlib import contextmanager

import dj_database_url
import pytest
from django.core.management import CommandError, call_command
from django.test import override_settings

from campaigns.models import Member
from combat.engine.features.chat.commands import Say
from combat.log.writer import execute
from deploy.backup.database import own_connection, run
from deploy.data import secret_key


def _postgresql(url):
    return {"OPTIONS": {}} | dj_database_url.parse(url) | {"ENGINE": "deploy.postgresql"}


class Site:
    """A data folder, and its database or the one at `url`."""

    def __init__(self, data, url=None):
        data.mkdir(exist_ok=True)
        self.data, self.url, self.file = data, url, data / "fleshwound.sqlite3"
        options = {"init_command": "PRAGMA journal_mode=WAL", "transaction_mode": "IMMEDIATE"}
        sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": self.file, "OPTIONS": options}
        self.database = _postgresql(url) if url else sqlite
        secret_key(data)

    def connected(self):
        """For one thread."""
        return own_connection(**self.database)

    @contextmanager
    def open(self):
        with override_settings(DATA=self.data, SECRET_KEY=secret_key(self.data)), self.connected():
            yield

    def run(self, *arguments):
        output = io.StringIO()
        with self.open():
            call_command(*map(str, arguments), stdout=output, stderr=output)
        return output.getvalue()

    def refuses(self, reason, *arguments):
        with pytest.raises(CommandError, match=reason):
            self.run(*arguments)

    def sql(self, statement):
        with self.connected():
            return run(statement)

    def say(self, text):
        with self.connected():
            execute(Member.objects.get(role="gm"), Say(text))

    def saved(self, pattern="*"):
        return sorted(self.data.glob(f"backups/{pattern}"))

    def files(self):
        ours = (path for path in self.data.rglob("*") if path.is_file() and path.suffix != ".lock")
        return {path: path.read_bytes() for path in ours if path.parent.name != "backups"}
