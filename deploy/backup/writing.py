"""Writes a backup of one moment, a few rows at a time."""

import io
from hashlib import sha256
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from django.core.exceptions import ValidationError
from django.core.management.base import CommandError
from django.db import Error, connection
from django.utils import timezone

from combat.management.files import written_whole
from deploy.backup.database import snapshot
from deploy.backup.format import (
    FORMAT,
    LEFT_OUT,
    MANIFEST,
    VERSION,
    Contents,
    Listing,
    Manifest,
    table_path,
)
from deploy.backup.schema import Schema, release
from deploy.backup.tables import Table

_rows = msgspec.json.Encoder()


class UnreadableDatabase(CommandError):
    def __init__(self, cause: object) -> None:
        cure = 'If it is damaged, "fleshwound restore --replace" brings a backup back.'
        cure = cure if connection.vendor == "sqlite" else "Check DATABASE_URL, and its server."
        super().__init__(f"Cannot read the database: {str(cause).strip().rstrip('.')}. {cure}")


def back_up(path: Path) -> Contents:
    try:
        with written_whole(path) as file, ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as zip:
            contents = _write_tables(zip)
            manifest = Manifest(FORMAT, VERSION, contents, contents.checksum)
            zip.writestr(MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)) + b"\n")
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror}.") from None
    except Error as error:
        raise UnreadableDatabase(error) from None
    return contents


def _write_tables(zip: ZipFile) -> Contents:
    with snapshot():
        schema = Schema.present()
        return Contents(
            made=timezone.now().replace(microsecond=0),
            release=release(),
            migrated=schema.is_latest,
            secret_key="",
            migrations=schema.migrations,
            tables={table.name: _write_table(zip, table) for table in schema.tables()},
        )


def _write_table(zip: ZipFile, table: Table) -> Listing:
    count, digest = 0, sha256()
    rows = () if table.name in LEFT_OUT else table.select()
    with (
        zip.open(table_path(table.name), "w", force_zip64=True) as packed,
        io.BufferedWriter(packed, 1 << 18) as file,
    ):
        try:
            for row in table.with_progress(rows):
                table.parse(row)  # SQLite stores anything, even what would not restore
                line = _rows.encode(row) + b"\n"
                file.write(line)
                digest.update(line)
                count += 1
        except (ValueError, TypeError, AttributeError, ValidationError) as error:
            raise UnreadableDatabase(f"{table.name} has a bad value ({error})") from None
    return Listing(table.columns, count, digest.hexdigest())
