"""Lays the kernel's records out in numpy's memory, and fills them."""

from enum import IntEnum
from functools import cache
from typing import Annotated, Any, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int64]


@cache
def dtype_of(kind: Any) -> np.dtype[Any]:
    """A NamedTuple becomes a record too, which the rules read just as they would the tuple."""
    if get_origin(kind) is Annotated:
        inner, size = get_args(kind)
        is_list = get_origin(inner) is list
        return np.dtype((dtype_of(get_args(inner)[0]), size) if is_list else size)
    if kind is bool:
        return np.dtype(np.bool_)
    if kind is int or issubclass(kind, IntEnum):
        return np.dtype(np.int64)
    fields = get_type_hints(kind, include_extras=True)
    return np.dtype([(name, dtype_of(each)) for name, each in fields.items()], align=True)


def fill(memory: Any, values: Any) -> None:
    """From dicts and NamedTuples for records, and lists for arrays. The rest stays 0."""
    if hasattr(values, "_asdict"):
        values = values._asdict()
    for key, value in values.items() if isinstance(values, dict) else enumerate(values):
        if isinstance(value, dict | list | tuple):
            fill(memory[key], value)
        else:
            memory[key] = value
