"""The text of a file, however an editor, a mail client or Windows has saved it."""

import io
import re
import sys
import unicodedata
from collections.abc import Iterator
from itertools import chain, groupby

import chardet
import webencodings

# With more to choose from, a short text in Windows-1252 is often taken for another.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16le", "utf-16be", "cp1252", "gb18030")
_PADDING = "\ufeff\x1a\0 \t\r\n"
_THIRTY_MARKS = re.compile(r"([^\x00-\x7f\w\s]{30})")  # or symbols: `re` cannot tell them apart


class UnreadableFile(ValueError):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


def damaged(how: str) -> UnreadableFile:
    return UnreadableFile("broken_file", f"The file is {how}.")


def newer(format: str, version: object, newest: int) -> UnreadableFile:
    return UnreadableFile(
        "unsupported_version",
        f"This is {format} version {str(version)[:20]}. Fleshwound reads up to version {newest}.",
    )


def one_line(text: str) -> str:
    return re.sub(r"[\s\x00-\x1f]+", " ", text).strip()


def number_in(text: str) -> float | None:
    """The number that it starts with: 1300 from "1,300 lb", and 6.25 from "6,25"."""
    plain = re.sub(r",(?=[0-9]{3}(?![0-9]))", "", text[:40]).replace(",", ".")
    found = re.match(r"[-+]?(?:[0-9]{1,9}(?:\.[0-9]+)?|\.[0-9]+)", plain.strip())
    return float(found[0]) if found else None


def whole(text: str) -> int:
    return int(number_in(text) or 0)


def lines_of(stream: io.BufferedReader) -> Iterator[str]:
    """The lines that are not blank, each as soon as it arrives."""
    pieces, _ = webencodings.iter_decode(iter(stream.read1, b""), "utf-8")
    runs = groupby(chain.from_iterable(pieces), lambda character: character in "\r\n")
    return filter(None, ("".join(run).strip(_PADDING) for _, run in runs))


def _text(raw: bytes) -> str:
    encoding = chardet.detect(raw, max_bytes=sys.maxsize, include_encodings=_ENCODINGS)["encoding"]
    try:
        return raw.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        message = "The file is not text, or its encoding is damaged. Save it as UTF-8."
        raise UnreadableFile("unknown_format", message) from None


def _composed(text: str) -> str:
    """NFC, which is quadratic in a run of marks. No language has 30 in a row (Unicode's UAX 15)."""
    return "".join(unicodedata.normalize("NFC", piece) for piece in _THIRTY_MARKS.split(text))


def decode(raw: bytes) -> str:
    text = _composed(_text(raw).strip(_PADDING))
    if not text:
        raise UnreadableFile("empty_file", "The file is empty.")
    if marker := re.search(r"^<{7} ", text, re.MULTILINE):
        line = text.count("\n", 0, marker.start()) + 1
        raise UnreadableFile(
            "merge_conflict", f"The file has an unresolved merge conflict at line {line}."
        )
    return text
