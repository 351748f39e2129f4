"""Turns the bytes of a character file into a sheet. No Django is needed.

Each format's reader fills in a `Draft`, and `draft.finish` applies what they all share.
"""

import base64
import re
from contextlib import suppress
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from campaigns.importers.decoding import decode
from campaigns.importers.documents import parse_json, parse_xml
from campaigns.importers.draft import Draft
from campaigns.importers.errors import UnreadableFile
from campaigns.importers.exports import read_export
from campaigns.importers.finishing import finish
from campaigns.importers.gca import read_gca
from campaigns.importers.gcs import read_gcs_json, read_gcs_xml
from campaigns.importers.stat_block import MARKED_UP, read_stat_block
from rules.character.sheet import Sheet
from rules.character.sheet_limits import OverLimit
from rules.core.message import msg

# By the tag of the root element.
_XML_READERS = {"character": read_gcs_xml, "gca5": read_gca, "root": read_export}
# By a key at the top level. The first that the file has decides.
_JSON_READERS = {"attributes": read_gcs_json, "profile": read_gcs_json, "ST": read_gcs_json}
# How ã, × and a curly quote in UTF-8 look in Windows-1252, as in a file that mixes the two.
_GARBLED = re.compile("[ÂÃÐ][¡-¿—]|â€")


class CharacterFile(NamedTuple):
    sheet: Sheet
    portrait: bytes | None


def read_character(raw: bytes) -> Sheet:
    return read_file(raw).sheet


def read_file(raw: bytes) -> CharacterFile:
    """The content decides the format, whatever the file is called."""
    text = decode(raw)
    try:
        draft = _draft(text)
        if garbled := _GARBLED.search(text):
            draft.warnings.append(msg("report.garbled", letters=garbled[0]))
        return _finished(draft)
    except OverLimit as error:
        raise UnreadableFile("too_many", error.message) from None


def _finished(draft: Draft) -> CharacterFile:
    portrait = None
    if draft.portrait:
        with suppress(ValueError):
            portrait = base64.b64decode(draft.portrait) or None
        if not portrait:
            draft.warnings.append(msg("report.damaged_portrait"))
    return CharacterFile(finish(draft), portrait)


def _draft(text: str) -> Draft:
    if not text.startswith(("{", "<")) or MARKED_UP.match(text):
        return read_stat_block(text)
    return _read_json(parse_json(text)) if text.startswith("{") else _read_xml(parse_xml(text))


def _read_json(document: dict[str, Any]) -> Draft:
    for key, read in _JSON_READERS.items():
        if key in document:
            return read(document)
    raise UnreadableFile("not_a_character", msg("file.other_json"))


def _read_xml(root: Element) -> Draft:
    if root.tag not in _XML_READERS:
        what = root.tag[:40].replace("_", " ")
        raise UnreadableFile("not_a_character", msg("file.other_xml", what=what))
    return _XML_READERS[root.tag](root)
