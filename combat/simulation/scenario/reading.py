"""Reads a scenario as people write and save one."""

from collections.abc import Callable, Container, Iterator
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from campaigns.bounds import bounded
from campaigns.importers import read_character
from campaigns.importers.decoding import decode
from campaigns.importers.errors import UnreadableFile
from campaigns.importers.workload import require_few_values
from campaigns.limits import MAX_DEPTH, is_too_deep
from campaigns.validation_errors import described
from combat.engine.core.refusal import Refusal
from combat.engine.features.sheets.shown import ShownSheet, ShownTrait
from combat.simulation.scenario.faults import fault_in
from combat.simulation.scenario.format import FORMAT, Fighter, Scenario
from rules.catalog.trait import Trait
from rules.character.sheet import Sheet
from rules.core.message import Message, MessageError, msg, words_of

T = TypeVar("T")

_UNKNOWN = msg("scenario.unknown_field")
# The API gives these with more fields, which are worked out and so need not be read.
_AS_SHOWN: dict[type, type[Struct]] = {Sheet: ShownSheet, Trait: ShownTrait}


def parse(raw: bytes) -> Any:
    try:
        text = decode(raw).encode()
        require_few_values(text)
        if is_too_deep(text):
            raise Refusal("too_deep", msg("scenario.too_deep", count=MAX_DEPTH))
        return msgspec.json.decode(text)
    except UnreadableFile as error:
        raise Refusal(error.code, error.message) from None
    except msgspec.DecodeError as error:
        raise Refusal("malformed_json", msg("scenario.malformed", error=str(error))) from None


def read_scenario(raw: bytes, stored: Container[str] = ()) -> Scenario:
    document = parse(raw)
    version = document.get("format") if isinstance(document, dict) else None
    if isinstance(version, int):
        require_known_format(version)
    return convert(document, Scenario, stored)


def require_known_format(version: int) -> None:
    if version != FORMAT:
        message = msg("scenario.unknown_format", its=version, ours=FORMAT)
        raise Refusal("unsupported_version", message, "format")


def convert(document: Any, kind: type[T], stored: Container[str] = ()) -> T:
    """A number may be written as "3" or 3.0. A `stored` text may be of any length."""
    try:
        value = bounded(msgspec.convert(document, kind, strict=False), stored)
    except msgspec.ValidationError as error:
        raise Refusal("invalid", *described(error)) from None
    for path, fault in _overlooked(document, value):
        raise fault_in(path.lstrip("."), "invalid", fault)
    return value


def _overlooked(given: Any, read: object) -> Iterator[tuple[str, Message]]:
    """The log's format needs a sheet or a token to pass over unknown fields, and take Messages."""
    if isinstance(read, Message):
        yield "", msg("scenario.not_text")
    elif isinstance(given, list) and isinstance(read, tuple):
        for index, pair in enumerate(zip(given, read, strict=False)):
            yield from ((f"[{index}]{path}", fault) for path, fault in _overlooked(*pair))
    elif isinstance(given, dict) and isinstance(read, Struct | dict):
        fields = read if isinstance(read, dict) else msgspec.structs.asdict(read)
        if shown := _AS_SHOWN.get(type(read)):
            fields = dict.fromkeys(shown.__struct_fields__) | fields
        if isinstance(read, Struct) and (tag := read.__struct_config__.tag_field):
            fields[tag] = None
        for key, each in given.items():
            found = _overlooked(each, fields[key]) if key in fields else [("", _UNKNOWN)]
            yield from ((f".{key}{path}", fault) for path, fault in found)


def with_files_read(scenario: Scenario, load: Callable[[str], bytes]) -> Scenario:
    """Each character `file` becomes one of the `sheets`."""
    sheets = dict(scenario.sheets)

    def read(fighter: Fighter) -> Fighter:
        if fighter.file is None or fighter.sheet is not None:
            return fighter
        key = f"file {fighter.file}"
        try:
            sheets[key] = read_character(load(fighter.file))
        except (ValueError, OSError, MessageError) as error:
            why = str(error.strerror) if isinstance(error, OSError) else words_of(error)
            raise fault_in(fighter.file, "bad_file", why, "file") from None
        return replace(fighter, file=None, sheet=key)

    sides = tuple(
        replace(each, fighters=tuple(map(read, each.fighters))) for each in scenario.sides
    )
    return replace(scenario, sides=sides, sheets=sheets)
