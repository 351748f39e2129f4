"""Whole values as clients get them, with text wherever they had a Message."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeVar, cast

import msgspec
from msgspec import Struct, inspect
from msgspec.structs import replace

from rules.core.message import Message
from wording.text import text

T = TypeVar("T")

_PLAIN = {str, int, float, bool, type(None)}
_LONG_LIST = 20

# How a long list is gone through, so that a server can let other work by.
Pace = Callable[[Iterable[Any]], Iterable[Any]]


def encode(value: object, pace: Pace = iter) -> bytes:
    return msgspec.json.encode(worded(value, pace))


def worded(value: T, pace: Pace = iter) -> T:
    return value if type(value) in _PLAIN else cast(T, _worded(value, pace))


def _worded(value: Any, pace: Pace) -> Any:
    kind: Any = type(value)
    if kind is Message:
        return text(value)
    if kind is list or kind is tuple:
        items = pace(value) if len(value) > _LONG_LIST else value
        return kind([each if type(each) in _PLAIN else _worded(each, pace) for each in items])
    if kind is dict:
        return {key: worded(each, pace) for key, each in value.items()}
    changes = {}
    for name in fields_with_messages(kind):
        if (field := getattr(value, name)) and type(field) not in _PLAIN:
            changes[name] = _worded(field, pace)
    if not changes:
        return value
    return replace(value, **changes) if isinstance(value, Struct) else value._replace(**changes)


@cache
def fields_with_messages(kind: type) -> tuple[str, ...]:
    """By their types, so that most of a large value is never looked at."""
    info = inspect.type_info(kind) if issubclass(kind, Struct | tuple) else None
    if not isinstance(info, inspect.StructType | inspect.NamedTupleType):
        return ()
    return tuple(each.name for each in info.fields if _may_hold_one(each.type, set()))


def _may_hold_one(info: inspect.Type, visited: set[type]) -> bool:
    inner: tuple[inspect.Type, ...] = ()
    match info:
        case inspect.AnyType():
            return True
        case inspect.StructType() if info.cls is Message:
            return True
        case inspect.StructType() | inspect.NamedTupleType() if info.cls not in visited:
            visited.add(info.cls)
            inner = tuple(each.type for each in info.fields)
        case inspect.Metadata():
            inner = (info.type,)
        case inspect.UnionType():
            inner = info.types
        case inspect.TupleType():
            inner = info.item_types
        case inspect.CollectionType():
            inner = (info.item_type,)
        case inspect.DictType():
            inner = (info.value_type,)
    return any(_may_hold_one(each, visited) for each in inner)
