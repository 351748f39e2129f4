"""Turns the bytes of a character file into a sheet. No Django is needed.

Each format's reader fills in a `Draft`, and `draft.finish` applies what they all share.
"""

import base64
from contextlib import suppress
from typing import NamedTuple

from campaigns.importers.documents import parse_json, parse_xml
from campaigns.importers.draft import Draft, finish
from campaigns.importers.exports import read_export
from campaigns.importers.gca import read_gca
from campaigns.importers.gcs import read_gcs_json, read_gcs_xml
from campaigns.importers.stat_block import MARKED_UP, read_stat_block
from campaigns.importers.text import UnreadableFile, decode
from rules.character.sheet import Sheet
from rules.character.sheet_limits import OverLimit

__all__ = ["CharacterFile", "UnreadableFile", "read_character", "read_file"]

_XML_READERS = {"character": read_gcs_xml, "gca5": read_gca, "root": read_export}


class CharacterFile(NamedTuple):
    sheet: Sheet
    portrait: bytes | None


def read_character(raw: bytes) -> Sheet:
    return read_file(raw).sheet


def read_file(raw: bytes) -> CharacterFile:
    """The content decides the format, whatever the file is called."""
    try:
        return _finished(_draft(decode(raw)))
    except OverLimit as error:
        raise UnreadableFile("too_many", str(error)) from None


def _finished(draft: Draft) -> CharacterFile:
    portrait = None
    if draft.portrait:
        with suppress(ValueError):
            portrait = base64.b64decode(draft.portrait) or None
        if not portrait:
            draft.warnings.append("The portrait is damaged, and is left out.")
    return CharacterFile(finish(draft), portrait)


def _draft(text: str) -> Draft:
    if not text.startswith(("{", "<")) or MARKED_UP.match(text):
        return read_stat_block(text)
    if text.startswith("{"):
        return read_gcs_json(parse_json(text))
    root = parse_xml(text)
    if root.tag not in _XML_READERS:
        what = root.tag[:40].replace("_", " ")
        raise UnreadableFile("not_a_character", f'This XML file holds "{what}", not a character.')
    return _XML_READERS[root.tag](root)
