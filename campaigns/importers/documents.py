"""JSON and XML, parsed within the limits."""

import re
from typing import Any
from xml.etree.ElementTree import Element, ParseError, XMLParser

import msgspec
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from campaigns.importers.errors import UnreadableFile
from campaigns.importers.text import one_line
from campaigns.importers.workload import (
    LONGEST_TEXT,
    MAX_VALUES,
    require_few,
    require_few_values,
    shortened,
)
from campaigns.limits import MAX_DEPTH, is_too_deep
from rules.core.message import msg

# XML forbids these, but the tools write whatever was pasted into a note.
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]|&#(?:x1?[0-8bcefBCEF]|[0-8]);")


# GCA's exporter writes line breaks as HTML does, and leaves some ampersands bare.
_SLIPS = re.compile(r"<br>|&(?!#?\w+;)|(<!\[CDATA\[.*?(?:\]\]>|\Z))", re.DOTALL)
# The parser gives every element its own copy of these.
_COPIED_TO_EACH = re.compile(
    r"""<!ATTLIST|xmlns(?<=\sxmlns)[^\s=]*+\s*+=\s*+(?:"[^"]{200}|'[^']{200})"""
)


def _too_deep() -> UnreadableFile:
    return UnreadableFile("too_deep", msg("file.too_deep", most=MAX_DEPTH))


def _cut_short(error: Exception) -> UnreadableFile:
    return UnreadableFile("broken_file", msg("file.cut_short", reason=str(error)))


def parse_json(text: str) -> dict[str, Any]:
    """Nulls are left out."""
    raw = text.encode()
    require_few_values(raw)
    if is_too_deep(raw):
        raise _too_deep()
    try:
        document: dict[str, Any] = _without_nulls(msgspec.json.decode(raw))
    except msgspec.DecodeError as error:
        raise _cut_short(error) from None
    return document


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nulls(each) for key, each in value.items() if each is not None}
    return [_without_nulls(each) for each in value] if isinstance(value, list) else value


def parse_xml(text: str) -> Element:
    """Namespaces are dropped."""
    require_few(text.count("<") - text.count("</") + text.count("="), MAX_VALUES, "values")
    if _COPIED_TO_EACH.search(text):
        raise UnreadableFile("broken_file", msg("file.xml_defaults"))
    if re.search(r"<root\b", text[:500]):
        text = _SLIPS.sub(lambda slip: slip[1] or (" " if slip[0] == "<br>" else "&amp;"), text)
    # Only a DOCTYPE can declare entities, and the guarded parser is much the slower.
    parser = DefusedXMLParser() if "<!DOCTYPE" in text else XMLParser()
    try:
        parser.feed(_CONTROLS.sub(" ", text))
        root: Element = parser.close()
    except DefusedXmlException:
        raise UnreadableFile("xml_entities", msg("file.xml_entities")) from None
    except ParseError as error:
        raise _cut_short(error) from None
    level = [root]
    for _ in range(MAX_DEPTH):
        for each in level:
            each.tag = each.tag.rpartition("}")[2]
        level = [child for each in level for child in each]
    if level:
        raise _too_deep()
    return root


def text_at(element: Element, *paths: str) -> str:
    """The text of the first of these children that has any, on one line."""
    found = (child for path in paths if (child := element.find(path)) is not None)
    return next(filter(None, map(text_in, found)), "")


def text_in(element: Element, most: int = LONGEST_TEXT) -> str:
    return one_line(shortened(" ".join(element.itertext()).strip(), most))


def base64_at(element: Element, path: str) -> str:
    """Whole, however long."""
    return "".join(x for each in element.findall(path)[:1] for x in each.itertext()).strip()
