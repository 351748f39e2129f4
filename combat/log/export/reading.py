"""Reads an export, and trusts none of it until it is checked."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import PurePosixPath
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import msgspec

from campaigns.limits import MAX_BODY_BYTES, MAX_UPLOAD_BYTES
from combat.engine.entry import Entry
from combat.log.export.format import (
    EVENTS,
    FORMAT,
    MANIFEST,
    VERSION,
    Contents,
    Heading,
    Line,
    Manifest,
    picture_path,
)
from combat.log.folding import BrokenLog
from combat.log.verifying import checked
from combat.pictures import digest_of, is_as_stored

_MAX_MANIFEST = 4 * MAX_BODY_BYTES
_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, RecursionError, OverflowError)
_BOM = b"\xef\xbb\xbf"
_lines = msgspec.json.Decoder(Line)


class BadExport(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


def _tampered(message: str) -> BadExport:
    return BadExport("broken_export", f"The export has been changed or damaged. {message}")


@contextmanager
def refusing() -> Iterator[None]:
    """Whatever is wrong with the file or its log becomes a BadExport."""
    try:
        yield
    except BrokenLog as error:
        raise _tampered(str(error)) from None
    except _DAMAGE as error:
        raise _tampered(f"{error}.") from None


class ExportFile:
    """Its files may lie in a folder, as they do once a desktop has unpacked and packed it again."""

    def __init__(self, file: IO[bytes]) -> None:
        self.archive = _opened(file)
        paths = map(PurePosixPath, self.archive.namelist())
        folders = [path.parent for path in paths if path.name == MANIFEST]
        if len(folders) != 1:
            message = f"That is not a campaign's export, which holds one {MANIFEST}."
            raise BadExport("not_an_export", message)
        self.folder = folders[0]
        self.contents = _contents(self._read(MANIFEST, _MAX_MANIFEST))

    @property
    def unpacked_bytes(self) -> int:
        return sum(each.file_size for each in self.archive.infolist())

    def events(self) -> Iterator[tuple[Entry, str]]:
        """Each with its stored text. The log is whole only if this runs to its end."""
        seq, hash = 0, ""
        with refusing(), self._open(EVENTS) as file:
            lines = iter(partial(file.readline, MAX_UPLOAD_BYTES), b"")
            for seq, text in enumerate(filter(bytes.strip, lines), 1):
                try:
                    line = _lines.decode(text.removeprefix(_BOM))
                    body = bytes(line.event).decode()
                except (msgspec.DecodeError, UnicodeDecodeError):
                    raise BrokenLog(f"Event {seq} cannot be read.") from None
                entry, hash = checked(seq, hash, body, line.hash), line.hash
                if not (entry.seq == seq >= entry.exchange > 0 and self._had_a_seat(entry.author)):
                    raise BrokenLog(f"Event {seq} does not belong there.")
                yield entry, body
        if seq != self.contents.events:
            raise _tampered(f"It should have {self.contents.events:,} events, and has {seq:,}.")
        if hash != self.contents.hash:
            raise _tampered(f"Its last event is not the one that {MANIFEST} names.")

    def pictures(self) -> Iterator[tuple[str, bytes]]:
        for digest in dict.fromkeys(self.contents.pictures):
            content = self._read(picture_path(digest), MAX_UPLOAD_BYTES)
            if digest_of(content) != digest or not is_as_stored(content):
                raise _tampered(f"{picture_path(digest)} is not the picture that it should be.")
            yield digest, content

    def _had_a_seat(self, number: int) -> bool:
        return 0 < number <= self.contents.last_member_number

    def _open(self, path: str) -> IO[bytes]:
        try:
            info = self.archive.getinfo(str(self.folder / path))
        except KeyError:
            raise _tampered(f"{path} is missing.") from None
        if info.flag_bits & 1 or info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise _tampered(f"{path} is encrypted, or not packed with Deflate.")
        if info.header_offset < 0:
            raise _tampered(f"{path} is not where it should be.")
        return self.archive.open(info)

    def _read(self, path: str, most: int) -> bytes:
        with refusing(), self._open(path) as file:
            content = file.read(most + 1)
        if len(content) > most:
            raise _tampered(f"{path} is too large.")
        return content


def _opened(file: IO[bytes]) -> ZipFile:
    is_zip = file.read(2) == b"PK"
    try:
        return ZipFile(file)
    except (BadZipFile, NotImplementedError, ValueError):
        if is_zip:
            message = "The export is cut short or damaged. Download or copy it again."
            raise BadExport("broken_export", message) from None
        message = "That is not a campaign's export, which is a ZIP file."
        raise BadExport("not_an_export", message) from None


def _contents(text: bytes) -> Contents:
    try:
        text = text.removeprefix(_BOM)
        heading = msgspec.json.decode(text, type=Heading)
        if heading.format != FORMAT:
            raise BadExport("not_an_export", "That file is not from Fleshwound.")
        if heading.version > VERSION:
            message = f"It is in format {heading.version}, and this server reads up to {VERSION}."
            raise BadExport("newer_export", f"The export is from a newer Fleshwound. {message}")
        manifest = msgspec.json.decode(text, type=Manifest)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise _tampered(f"{MANIFEST} cannot be read: {error}.") from None
    contents = manifest.campaign
    if manifest.version < 1 or manifest.checksum != contents.checksum:
        raise _tampered(f"{MANIFEST} does not match its checksum.")
    numbers = {each.number for each in contents.members}
    given_out = all(0 < number <= contents.last_member_number for number in numbers)
    if len(numbers) < len(contents.members) or not given_out:
        raise _tampered("Its members' numbers are wrong.")
    return contents
