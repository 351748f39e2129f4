"""What a backup holds. A released version never changes: add another, and keep reading this."""

from datetime import datetime
from hashlib import sha256

import msgspec
from msgspec import Struct

from combat.log.export.format import Count, Digest, Heading

FORMAT, VERSION = "fleshwound-backup", 1
MANIFEST = "backup.json"
# Logins, failed logins and set-up links. Their rows are neither saved nor restored.
LEFT_OUT = ("django_session", "axes_accessattempt", "campaigns_setuplink")


def table_path(name: str) -> str:
    return f"tables/{name}.jsonl"


class Listing(Struct, frozen=True):
    """A table's file. Each line is an array, in the order of `columns`."""

    columns: list[str]
    rows: Count
    sha256: Digest


class Contents(Struct, frozen=True):
    """Unless `migrated`, the data are from an earlier release than the one that wrote them here.

    `secret_key` is empty, except in the first release's backups, which hold the server's own.
    """

    made: datetime
    release: str
    migrated: bool
    secret_key: str
    migrations: list[str]
    tables: dict[str, Listing]

    @property
    def checksum(self) -> str:
        return sha256(msgspec.json.encode(self)).hexdigest()

    @property
    def has_accounts(self) -> bool:
        return "campaigns_user" in self.tables and self.tables["campaigns_user"].rows > 0

    @property
    def summary(self) -> str:
        named = {"account": "campaigns_user", "campaign": "campaigns_campaign"}
        named |= {"event": "combat_event", "picture": "combat_picture"}
        counts = {
            noun: self.tables[name].rows for noun, name in named.items() if name in self.tables
        }
        return ", ".join(f"{count:,} {noun}{'s' * (count != 1)}" for noun, count in counts.items())


class Manifest(Heading):
    backup: Contents
    checksum: str
