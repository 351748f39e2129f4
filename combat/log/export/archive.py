"""Reads a ZIP file with a manifest, as exports and backups are."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import PurePosixPath
from typing import IO, Any, ClassVar, Literal, NamedTuple, TypeVar
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import msgspec

from campaigns.limits import MAX_BODY_BYTES
from combat.log.export.format import Heading

Fault = Literal["foreign", "broken", "newer"]
M = TypeVar("M", bound=Heading)

_MAX_MANIFEST = 4 * MAX_BODY_BYTES
_MAX_LISTING = 4 << 20
_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, RecursionError, OverflowError)
_BOM = b"\xef\xbb\xbf"


class Kind(NamedTuple):
    noun: str
    described: str
    manifest: str
    format: str
    version: int


class _Guarded:
    """ZipFile takes in its whole list of files with one read, and keeps ten times as much."""

    def __init__(self, file: IO[bytes]) -> None:
        self.file, self.is_listed = file, False

    def read(self, size: int = -1) -> bytes:
        if size > _MAX_LISTING and not self.is_listed:
            raise OverflowError(f"Its list of files may be {_MAX_LISTING >> 20} MB at most")
        return self.file.read(size)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.file, name)


class Archive(ABC):
    """Its files may lie in a folder, as they do once a desktop has unpacked and packed it again."""

    kind: ClassVar[Kind]

    def __init__(self, file: IO[bytes]) -> None:
        guarded = _Guarded(file)
        with self.refusing():
            self.zip, guarded.is_listed = self._opened(guarded), True
        # Windows PowerShell writes backslashes.
        self.files = {PurePosixPath(i.filename.replace("\\", "/")): i for i in self.zip.infolist()}
        folders = [path.parent for path in self.files if path.name == self.kind.manifest]
        if len(folders) != 1:
            message = f"That is not {self.kind.described}, which holds one {self.kind.manifest}."
            raise self.refusal("foreign", message)
        self.folder = folders[0]

    @abstractmethod
    def refusal(self, fault: Fault, message: str) -> Exception: ...

    def damaged(self, message: str) -> Exception:
        return self.refusal(
            "broken", f"The {self.kind.noun} has been changed or damaged. {message}"
        )

    @contextmanager
    def refusing(self) -> Iterator[None]:
        try:
            yield
        except _DAMAGE as error:
            raise self.damaged(f"{error}.") from None

    def manifest(self, type: type[M]) -> M:
        kind = self.kind
        text = self.read(kind.manifest, _MAX_MANIFEST).removeprefix(_BOM)
        try:
            heading = msgspec.json.decode(text, type=Heading)
            if heading.format != kind.format:
                raise self.refusal("foreign", "That file is not from Fleshwound.")
            if heading.version > kind.version:
                raise self.refusal(
                    "newer",
                    f"The {kind.noun} is from a newer Fleshwound. It is in format "
                    f"{heading.version}, and this server reads up to {kind.version}.",
                )
            return msgspec.json.decode(text, type=type)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise self.damaged(f"{kind.manifest} cannot be read: {error}.") from None

    def read(self, path: str, most: int) -> bytes:
        with self.refusing(), self._open(path) as file:
            content = file.read(most + 1)
        if len(content) > most:
            raise self.damaged(f"{path} is too large.")
        return content

    def lines(self, path: str, longest: int) -> Iterator[bytes]:
        """Without their endings, or whatever else an editor may have put around them."""
        with self.refusing(), self._open(path) as file:
            for line in iter(partial(file.readline, longest), b""):
                if bare := line.removeprefix(_BOM).strip():
                    yield bare

    def _open(self, path: str) -> IO[bytes]:
        if not (info := self.files.get(self.folder / path)):
            raise self.damaged(f"{path} is missing.")
        if info.flag_bits & 1 or info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise self.damaged(f"{path} is encrypted, or not packed with Deflate.")
        if info.header_offset < 0:
            raise self.damaged(f"{path} is not where it should be.")
        try:
            return self.zip.open(info)
        except UnicodeDecodeError:
            raise self.damaged(f"{path} is not where it should be.") from None

    def _opened(self, file: _Guarded) -> ZipFile:
        is_zip = file.read(2) == b"PK"
        try:
            return ZipFile(file)
        except (BadZipFile, NotImplementedError, ValueError):
            if is_zip:
                message = (
                    f"The {self.kind.noun} is cut short or damaged. Download or copy it again."
                )
                raise self.refusal("broken", message) from None
            message = f"That is not {self.kind.described}, which is a ZIP file."
            raise self.refusal("foreign", message) from None
