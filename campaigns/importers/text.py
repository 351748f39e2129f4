"""The text of a file, however an editor, a mail client or Windows has saved it."""

import codecs
import io
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress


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


def _read_as_windows(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


# Bytes that are not UTF-8 are most likely Windows-1252, even in a file that mixes the two.
codecs.register_error("fleshwound.windows", _read_as_windows)


_PADDING = "\ufeff\x1a\0 \t\r\n"
_THIRTY_MARKS = re.compile(r"([^\x00-\x7f\w\s]{30})")  # or symbols: `re` cannot tell them apart


def _encoding(start: bytes) -> tuple[str, str]:
    """The codec and its error handler, from a file's first two bytes."""
    if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return "utf-16", "replace"
    if b"\0" in start:
        return "utf-16-be" if start[0] == 0 else "utf-16-le", "replace"
    return "utf-8", "fleshwound.windows"


def lines_of(stream: io.BufferedReader) -> Iterator[str]:
    """The lines that are not blank, each as soon as it arrives."""
    lines = io.TextIOWrapper(stream, *_encoding(stream.peek(2)[:2]))
    return filter(None, (line.strip(_PADDING) for line in lines))


def _text(raw: bytes) -> str:
    """An XML declaration often outlives a re-save, so it counts only where UTF-8 fails."""
    declared = re.match(
        rb"\s*<\?xml[^>]{0,80}encoding=.(gb\w+|big5|shift_jis|euc-\w+|\w+-125\d)", raw[:1000], re.I
    )
    for codec in ("utf-8", declared[1].decode()) if declared else ():
        with suppress(UnicodeError, LookupError):
            return raw.decode(codec)
    return raw.decode(*_encoding(raw[:2]))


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
