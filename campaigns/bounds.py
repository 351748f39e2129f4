"""A bound for every text, list and number that comes in, where its type states none.

Effects, dice and other values are stored in the log as they came. A bound in their types would
hold for what an earlier release stored too, and that must still open.
"""

from collections.abc import Container, Iterator
from functools import cache
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct, ValidationError, inspect

from campaigns.giving_way import politely
from rules.character.sheet import Sheet
from rules.core.message import Message

LONGEST_TEXT = 500
LONGEST_LIST = 1000
LARGEST_NUMBER = 10**18

T = TypeVar("T")


class _Bounds(NamedTuple):
    text: int = LONGEST_TEXT
    items: int = LONGEST_LIST


class _Excess(NamedTuple):
    expected: str
    path: str = ""


def bounded(value: T, stored: Container[str] = ()) -> T:
    """Raises a ValidationError, in the words of the decoder's own.

    Plain JSON is left alone, and so is a text that is `stored` already.
    """
    if isinstance(value, Struct) and (excess := _excess(value, _Bounds(), stored)):
        raise ValidationError(f"Expected {excess.expected} - at `${excess.path}`")
    return value


def _excess(value: object, most: _Bounds, stored: Container[str]) -> _Excess | None:
    if isinstance(value, str):
        fits = len(value) <= most.text or value in stored
        return None if fits else _Excess(f"`str` of length <= {most.text}")
    if isinstance(value, Message):  # only the server makes these
        return _Excess("`str`, got `object`")
    if isinstance(value, int | float):
        side = ">= -" if value < 0 else "<= "
        return None if abs(value) <= LARGEST_NUMBER else _Excess(f"`int` {side}{LARGEST_NUMBER}")
    if isinstance(value, tuple | list | dict) and len(value) > most.items:
        return _Excess(f"`array` of length <= {most.items}")
    for step, part, bounds in politely(_parts(value, most)):
        if part and (found := _excess(part, bounds, stored)):
            return found._replace(path=step + found.path)
    return None


def _parts(value: object, most: _Bounds) -> Iterator[tuple[str, object, _Bounds]]:
    """A sheet has limits of its own."""
    if isinstance(value, Struct) and not isinstance(value, Sheet):
        for name, bounds in _fields(type(value)):
            yield f".{name}", getattr(value, name), bounds
    elif isinstance(value, tuple | list):
        yield from ((f"[{index}]", each, most) for index, each in enumerate(value))
    elif isinstance(value, dict):
        yield from (("", each, most) for pair in value.items() for each in pair)


@cache
def _fields(kind: Any) -> list[tuple[str, _Bounds]]:
    struct = inspect.type_info(kind)
    assert isinstance(struct, inspect.StructType)
    return [(each.name, _stated(each.type, _Bounds())) for each in struct.fields]


def _stated(kind: inspect.Type, most: _Bounds) -> _Bounds:
    match kind:
        case inspect.Metadata():
            return _stated(kind.type, most)
        case inspect.UnionType():
            for each in kind.types:
                most = _stated(each, most)
        case inspect.StrType():
            return most._replace(text=kind.max_length or most.text)
        case inspect.CollectionType():
            return _stated(kind.item_type, most._replace(items=kind.max_length or most.items))
    return most
