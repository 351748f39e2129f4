"""Reads a backup, once all of it has been checked."""

import re
from collections.abc import Iterator
from hashlib import sha256
from typing import IO

import msgspec
from django.core.exceptions import ValidationError
from django.core.management.base import CommandError

from combat.log.export.archive import Archive, Fault, Kind
from deploy.backup.format import FORMAT, MANIFEST, VERSION, Listing, Manifest, table_path
from deploy.backup.schema import Schema, release
from deploy.backup.tables import Row, Table
from rules.core.message import Words
from wording.text import text

_LONGEST_ROW = 1 << 30
_CURES = {
    "foreign": 'One campaign\'s export is for "fleshwound import".',
    "broken": "If there is no good copy of it, use an earlier backup.",
    "newer": "Upgrade, and restore it then.",
}


class BackupFile(Archive):
    kind = Kind("backup", "a Fleshwound backup", MANIFEST, FORMAT, VERSION)

    def __init__(self, file: IO[bytes]) -> None:
        super().__init__(file)
        manifest = self.manifest(Manifest)
        self.contents = contents = manifest.backup
        if manifest.version < 1 or manifest.checksum != contents.checksum:
            raise self.damaged(f"{MANIFEST} does not match its checksum.")
        self.schema = Schema(contents.migrations)
        self._refuse_a_newer_release()
        self.tables = self.schema.tables()
        listed = {name: listing.columns for name, listing in contents.tables.items()}
        if not listed or listed != {table.name: table.columns for table in self.tables}:
            raise self.damaged("Its tables are not those that its migrations make.")
        for name, listing in contents.tables.items():
            self._check(table_path(name), listing)

    def refusal(self, fault: Fault, message: Words) -> CommandError:
        return CommandError(f"{text(message)} {_CURES[fault]}")

    def rows(self, table: Table) -> Iterator[Row]:
        path, count = table_path(table.name), self.contents.tables[table.name].rows
        try:
            lines = table.with_progress(self.lines(path, _LONGEST_ROW), count)
            yield from map(table.parse, map(msgspec.json.decode, lines))
        except (ValueError, TypeError, ValidationError, msgspec.DecodeError) as error:
            raise self.damaged(f"{path} cannot be read: {error}.") from None

    def _refuse_a_newer_release(self) -> None:
        """Even with no new migration, it may have stored events that this one cannot read."""
        theirs, unknown = self.contents.release, self.schema.unknown
        if unknown or (self.contents.migrated and _numbers(theirs) > _numbers(release())):
            lacks = f", which lacks the migration {unknown[-1]}" if unknown else ""
            message = (
                f"The backup is from a newer Fleshwound, {theirs}. This is {release()}{lacks}."
            )
            raise self.refusal("newer", message)

    def _check(self, path: str, listing: Listing) -> None:
        count, digest = 0, sha256()
        for line in self.lines(path, _LONGEST_ROW):
            digest.update(line + b"\n")
            count += 1
        if count != listing.rows:
            raise self.damaged(f"{path} should have {listing.rows:,} rows, and has {count:,}.")
        if digest.hexdigest() != listing.sha256:
            raise self.damaged(f"{path} does not match its checksum.")


def _numbers(release: str) -> list[int]:
    return [int(number) for number in re.findall(r"[0-9]{1,9}", release)[:3]]
