"""Reads a scenario as people write and save one."""

from collections.abc import Callable, Container, Iterator
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from campaigns.bounds import bounded
from campaigns.importers import UnreadableFile, read_character
from campaigns.importers.text import decode
from campaigns.importers.workload import require_few_values
from campaigns.limits import MAX_DEPTH, is_too_deep
from campaigns.validation_errors import described
from combat.engine.core.refusal import Refusal
from combat.simulation.scenario.format import FORMAT, Fighter, Scenario

T = TypeVar("T")


def parse(raw: bytes) -> Any:
    try:
        text = decode(raw).encode()
        require_few_values(text)
        if is_too_deep(text):
            raise Refusal("too_deep", f"The file is nested more than {MAX_DEPTH} levels deep.")
        return msgspec.json.decode(text)
    except UnreadableFile as error:
        raise Refusal(error.code, str(error)) from None
    except msgspec.DecodeError as error:
        raise Refusal("malformed_json", f"The file is not a whole scenario. {error}.") from None


def read_scenario(raw: bytes, stored: Container[str] = ()) -> Scenario:
    document = parse(raw)
    version = document.get("format") if isinstance(document, dict) else None
    if isinstance(version, int):
        require_known_format(version)
    return convert(document, Scenario, stored)


def require_known_format(version: int) -> None:
    if version != FORMAT:
        message = f"This scenario is in format {version}. Fleshwound reads format {FORMAT}."
        raise Refusal("unsupported_version", message, "format")


def convert(document: Any, kind: type[T], stored: Container[str] = ()) -> T:
    """A number may be written as "3" or 3.0. A `stored` text may be of any length."""
    try:
        value = bounded(msgspec.convert(document, kind, strict=False), stored)
    except msgspec.ValidationError as error:
        raise Refusal("invalid", *described(error)) from None
    for path in _unknown_fields(document, value):
        field = path.lstrip(".")
        raise Refusal("invalid", f"{field}: There is no such field.", field)
    return value


def _unknown_fields(given: Any, read: object) -> Iterator[str]:
    """A sheet or a token passes over these by itself, as the log's format needs it to."""
    if isinstance(given, list) and isinstance(read, tuple):
        for index, pair in enumerate(zip(given, read, strict=False)):
            yield from (f"[{index}]{path}" for path in _unknown_fields(*pair))
    elif isinstance(given, dict) and isinstance(read, Struct | dict):
        fields = read if isinstance(read, dict) else msgspec.structs.asdict(read)
        for key, each in given.items():
            paths = _unknown_fields(each, fields[key]) if key in fields else [""]
            yield from (f".{key}{path}" for path in paths)


def with_files_read(scenario: Scenario, load: Callable[[str], bytes]) -> Scenario:
    """Each character `file` becomes one of the `sheets`."""
    sheets = dict(scenario.sheets)

    def read(fighter: Fighter) -> Fighter:
        if fighter.file is None or fighter.sheet is not None:
            return fighter
        key = f"file {fighter.file}"
        try:
            sheets[key] = read_character(load(fighter.file))
        except (ValueError, OSError, Refusal) as error:
            message = f"{fighter.file}: {getattr(error, 'strerror', error)}"
            raise Refusal("bad_file", message, "file") from None
        return replace(fighter, file=None, sheet=key)

    sides = tuple(
        replace(each, fighters=tuple(map(read, each.fighters))) for each in scenario.sides
    )
    return replace(scenario, sides=sides, sheets=sheets)
