"""The text of a file, however an editor, a mail client or Windows has saved it."""

import io
import re
import sys
import unicodedata
from collections.abc import Iterator

import chardet
from chardet.pipeline.markup import iter_declarations
from chardet.registry import CJK_SUPERSETS

from campaigns.importers.errors import UnreadableFile
from rules.core.message import msg

# With more to choose from, a short text in Windows-1252 is often taken for another.
_UNDECLARED = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16le", "utf-16be", "cp1252")
_PADDING = "\ufeff\x1a\0 \t\r\n"
_THIRTY_MARKS = re.compile(r"([^\x00-\x7f\w\s]{30})")  # or symbols: `re` cannot tell them apart


def lines_of(stream: io.BufferedReader) -> Iterator[str]:
    """The lines that are not blank, each as soon as it arrives. The first tell the encoding."""
    encoding = chardet.detect(stream.peek(), include_encodings=_UNDECLARED)["encoding"]
    lines = io.TextIOWrapper(
        stream, "utf-8" if encoding in ("ascii", None) else encoding, "replace"
    )
    return filter(None, (line.strip(_PADDING) for line in lines))


def _text(raw: bytes) -> str:
    """Windows saves its own superset under the name of Latin-1, Shift-JIS or EUC-KR."""
    declared = [each.encoding for each in iter_declarations(raw) if each.encoding]
    allowed = {*_UNDECLARED, *declared, *(CJK_SUPERSETS.get(each, each) for each in declared)}
    found = chardet.detect(
        raw, max_bytes=sys.maxsize, include_encodings=allowed, prefer_superset=True
    )
    try:
        return raw.decode(found["encoding"] or "utf-8")
    except UnicodeDecodeError:
        raise UnreadableFile("unknown_format", msg("file.not_text")) from None


def _composed(text: str) -> str:
    """NFC, which is quadratic in a run of marks. No language has 30 in a row (Unicode's UAX 15)."""
    return "".join(unicodedata.normalize("NFC", piece) for piece in _THIRTY_MARKS.split(text))


def decode(raw: bytes) -> str:
    text = _composed(_text(raw).strip(_PADDING))
    if not text:
        raise UnreadableFile("empty_file", msg("file.empty"))
    if marker := re.search(r"^<{7} ", text, re.MULTILINE):
        line = text.count("\n", 0, marker.start()) + 1
        raise UnreadableFile("merge_conflict", msg("file.merge_conflict", line=line))
    return text
